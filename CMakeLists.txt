cmake_minimum_required(VERSION 3.21)
project(Sobremesa VERSION 0.2.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()

option(SOBREMESA_TESTS "Build the test suites and benchmarks" ON)
option(SOBREMESA_WERROR "Treat compiler warnings as errors" OFF)
option(SOBREMESA_UNITE "Compile each folder as one unit: quicker in all, slower for one file" ON)
option(SOBREMESA_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SOBREMESA_FUZZ "Link the fuzzer, which needs Clang; scripts/fuzz sets it" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(WIN32)
    enable_language(RC)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia Network Sql Concurrent
                                         LinguistTools)

include(cmake/targets.cmake)
include(app/games.cmake)

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(SOBREMESA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
