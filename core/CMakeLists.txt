# One target a layer, so that the linker keeps them pointing one way: base <- model <- import, analysis <- report.
function(opscope_core_layer name)
    opscope_sources(sources ${name})
    add_library(opscope_${name} STATIC ${sources})
    target_link_libraries(opscope_${name} ${ARGN})
    if(name STREQUAL "base")
        target_precompile_headers(opscope_base PRIVATE ${OPSCOPE_CORE_HEADERS})
    else()
        target_precompile_headers(opscope_${name} REUSE_FROM opscope_base)
    endif()
endfunction()

# Linked without their usage requirements, whose macros would keep the layers from sharing one precompiled header.
opscope_core_layer(base PUBLIC Qt6::Core PRIVATE $<LINK_ONLY:simdjson::simdjson> $<LINK_ONLY:spdlog::spdlog>)
set_source_files_properties(base/log.cpp PROPERTIES COMPILE_DEFINITIONS
    "SPDLOG_SHARED_LIB;SPDLOG_COMPILED_LIB;SPDLOG_FMT_EXTERNAL;FMT_SHARED" SKIP_PRECOMPILE_HEADERS ON)
opscope_core_layer(model PUBLIC opscope_base)
opscope_core_layer(import PUBLIC opscope_model PRIVATE $<LINK_ONLY:simdjson::simdjson> ${CSV_LIBRARY}
    LibArchive::LibArchive ${DW_LIBRARY} ${ELF_LIBRARY})
opscope_core_layer(analysis PUBLIC opscope_model)
opscope_core_layer(report PUBLIC opscope_analysis)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(opscope_model chips PREFIX / BASE ${resources} FILES ${resources}/chips.json)
qt_add_resources(opscope_analysis thresholds PREFIX / BASE ${resources} FILES ${resources}/thresholds.json)
