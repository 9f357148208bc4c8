opscope_sources(sources cli session window)
add_library(opscope_app STATIC ${sources})
set_target_properties(opscope_app PROPERTIES AUTOMOC ON)
target_link_libraries(opscope_app PUBLIC opscope_widgets)
target_precompile_headers(opscope_app PRIVATE ${OPSCOPE_WIDGET_HEADERS})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE sample CONFIGURE_DEPENDS ${resources}/sample/*)
qt_add_resources(opscope_app bundled PREFIX / BASE ${resources} FILES ${sample} ${resources}/opscope.png)
qt_add_translations(opscope_app TS_FILES ${PROJECT_SOURCE_DIR}/translations/opscope_zh_CN.ts RESOURCE_PREFIX /translations)

add_executable(opscope main.cpp)
target_link_libraries(opscope PRIVATE opscope_app)
install(TARGETS opscope)
