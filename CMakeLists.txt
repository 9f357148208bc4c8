cmake_minimum_required(VERSION 3.25)
project(OpScope VERSION 0.1.0 LANGUAGES CXX)

option(OPSCOPE_WERROR "Treat warnings as errors" OFF)
option(OPSCOPE_TESTS "Build tests, generators and benchmarks" ON)
set(OPSCOPE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Svg PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(spdlog REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

include(cmake/Toolchain.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
if(OPSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
