find_package(rapidcheck REQUIRED)

# Stands in for a kernel's object file. Only its line table is read, so nothing may move or add code.
add_library(opscope_test_kernel OBJECT fixtures/kernel.cpp)
target_compile_options(opscope_test_kernel PRIVATE -g -O0 -fno-sanitize=all)

opscope_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/fixtures/kernel\\.cpp$")
add_executable(opscope_core_tests ${sources})
add_dependencies(opscope_core_tests opscope_test_kernel)
# The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that header.
set_target_properties(opscope_core_tests PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_link_libraries(opscope_core_tests PRIVATE opscope_report opscope_import opscope_test_support Qt6::Test
    rapidcheck LibArchive::LibArchive)
target_compile_definitions(opscope_core_tests PRIVATE
    OPSCOPE_TEST_KERNEL="$<TARGET_OBJECTS:opscope_test_kernel>"
    OPSCOPE_SAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/resources/sample")

# Optimising the tests would take far longer than running them. That flag also rules out the shared header.
target_compile_options(opscope_core_tests PRIVATE -O0)
target_precompile_headers(opscope_core_tests PRIVATE ${OPSCOPE_CORE_HEADERS} <QTest>)

# After a crash, the handler of Qt Test attaches a debugger, which can hang for minutes.
add_test(NAME core COMMAND opscope_core_tests -nocrashhandler)
