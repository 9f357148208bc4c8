add_executable(tst_readerfaults tst_readerfaults.cpp)
set_target_properties(tst_readerfaults PROPERTIES AUTOMOC ON)
target_link_libraries(tst_readerfaults PRIVATE opscope_import Qt6::Test)
add_test(NAME readerfaults COMMAND tst_readerfaults)
