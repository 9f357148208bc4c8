opscope_sources(sources .)
add_library(opscope_widgets STATIC ${sources})
set_target_properties(opscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(opscope_widgets
    PUBLIC opscope_report opscope_import Qt6::Widgets Qt6::Concurrent Qt6::Svg Qt6::PrintSupport
    PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(opscope_widgets PRIVATE ${OPSCOPE_WIDGET_HEADERS})
