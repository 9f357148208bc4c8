# Not registered with ctest: timings are never tests. Child processes are measured with fork and wait4.
if(UNIX)
    opscope_sources(sources .)
    add_executable(opscope_bench ${sources})
    target_link_libraries(opscope_bench PRIVATE opscope_app opscope_test_support)
    target_precompile_headers(opscope_bench REUSE_FROM opscope_app)
    add_dependencies(opscope_bench opscope)
endif()
