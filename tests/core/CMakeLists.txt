find_package(rapidcheck REQUIRED)

# Stands in for a kernel's object file. Only its line table is read, so nothing may move or add code.
add_library(opscope_test_kernel OBJECT fixtures/kernel.cpp)
target_compile_options(opscope_test_kernel PRIVATE -g -O0 -fno-sanitize=all)
# The Ascend compiler is built on Clang, which writes no address ranges.
set(kernel_object ${CMAKE_CURRENT_BINARY_DIR}/kernel.o)
add_custom_command(OUTPUT ${kernel_object} DEPENDS opscope_test_kernel $<TARGET_OBJECTS:opscope_test_kernel>
    COMMAND ${CMAKE_OBJCOPY} -R .debug_aranges -R .rela.debug_aranges $<TARGET_OBJECTS:opscope_test_kernel> ${kernel_object})
add_custom_target(opscope_test_kernel_object DEPENDS ${kernel_object})

opscope_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/fixtures/kernel\\.cpp$")
add_executable(opscope_core_tests ${sources})
add_dependencies(opscope_core_tests opscope_test_kernel_object)
# The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that header.
set_target_properties(opscope_core_tests PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_link_libraries(opscope_core_tests PRIVATE opscope_report opscope_import opscope_test_support Qt6::Test
    rapidcheck LibArchive::LibArchive)
target_compile_definitions(opscope_core_tests PRIVATE
    OPSCOPE_TEST_KERNEL="${kernel_object}"
    OPSCOPE_SAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/resources/sample")

# Optimising the tests would take far longer than running them. That flag also rules out the shared header.
target_compile_options(opscope_core_tests PRIVATE -O0)
target_precompile_headers(opscope_core_tests PRIVATE ${OPSCOPE_CORE_HEADERS} <QTest>)

# After a crash, the handler of Qt Test attaches a debugger, which can hang for minutes.
add_test(NAME core COMMAND opscope_core_tests -nocrashhandler)
