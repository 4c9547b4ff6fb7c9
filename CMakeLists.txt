cmake_minimum_required(VERSION 3.25)
project(Nimscope VERSION 0.1.0 DESCRIPTION "A workbench for combinatorial games" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    option(NIMSCOPE_WINDOW "Build the window, which needs Qt Widgets and Qt Charts" ON)
    option(NIMSCOPE_TESTS "Build the tests, which need Qt Test" ON)
    option(NIMSCOPE_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)
    option(NIMSCOPE_FUZZERS "Build the fuzzer, which needs Clang" OFF)
    option(NIMSCOPE_WERROR "Treat warnings in src/ as errors" OFF)

    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

    include(GNUInstallDirs)
    include(cmake/Ccache.cmake)
endif()

if(APPLE)
    # Before version 20, libc++ hides std::jthread and std::stop_token. Clang ignores the model's flags for ELF.
    add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)
    add_compile_options(-Wno-unused-command-line-argument)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(cmake/Layers.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua>=5.4)
find_package(fmt REQUIRED)
find_package(tsl-robin-map REQUIRED)

add_subdirectory(src/model)

# A project that fetches Nimscope gets the library alone, and sees as much of it as if it were installed.
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(nimscope_model PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src/model/public
        INTERFACE_COMPILE_FEATURES cxx_std_17 INTERFACE_COMPILE_DEFINITIONS "" INTERFACE_LINK_LIBRARIES "")
    add_library(Nimscope::Nimscope ALIAS nimscope_model)
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
add_subdirectory(src/cli)

# From here on, Qt. Its moc stumbles over libstdc++'s <concepts>, so that header's guard is set for it.
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(NIMSCOPE_WINDOW OR NIMSCOPE_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools)
    add_subdirectory(src/common)
    add_subdirectory(src/document)
endif()
if(NIMSCOPE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts PrintSupport Svg)
    add_subdirectory(src/figures)
    add_subdirectory(src/app)
endif()

include(cmake/Install.cmake)

if(NIMSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    include(cmake/OneDefinition.cmake)
endif()
