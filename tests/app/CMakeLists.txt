opscope_sources(sources .)
add_executable(opscope_app_tests ${sources})
set_target_properties(opscope_app_tests PROPERTIES AUTOMOC ON)
target_link_libraries(opscope_app_tests PRIVATE opscope_app opscope_test_support Qt6::Test)
string(COMPARE NOTEQUAL "${OPSCOPE_SANITIZE}" "" is_sanitized)
target_compile_definitions(opscope_app_tests PRIVATE OPSCOPE_PROGRAM="$<TARGET_FILE:opscope>"
    OPSCOPE_IS_SANITIZED=${is_sanitized})
target_precompile_headers(opscope_app_tests PRIVATE ${OPSCOPE_WIDGET_HEADERS} <QMainWindow> <QTest>)
# Optimising the tests themselves only lengthens the build.
target_compile_options(opscope_app_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(opscope_app_tests opscope)

foreach(topic opening timeline panels watching commandline notes survival keyboard)
    add_test(NAME app.${topic} COMMAND opscope_app_tests ${topic})
endforeach()
