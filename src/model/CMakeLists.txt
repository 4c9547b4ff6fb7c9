find_package(hwy REQUIRED)
find_package(Threads REQUIRED)
# Not every system has utfcpp's CMake package, and some keep its header in a folder of its own.
find_path(UTFCPP_INCLUDE_DIR utf8.h)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
pkg_check_modules(CGRAPH REQUIRED libcgraph)
if(NOT CMAKE_BUILD_TYPE OR CMAKE_BUILD_TYPE STREQUAL Debug)  # GCC cannot compile Highway 1.4's AVX-512 at -O0
    set_source_files_properties(solve/heaps/kernels/vector_kernels.cpp PROPERTIES
        COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
if(CGRAPH_VERSION VERSION_GREATER_EQUAL 13)  # which starts a new scanner for each graph
    set_source_files_properties(import/dot_parser.cpp PROPERTIES COMPILE_DEFINITIONS NIMSCOPE_GRAPHVIZ_13)
endif()

add_library(nimscope_model SHARED)
set_target_properties(nimscope_model PROPERTIES OUTPUT_NAME nimscope DEFINE_SYMBOL NIMSCOPE_BUILDING_DLL
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(WIN32)
    # The DLL exports only what public/ marks. Our own programs get the rest from a static library.
    set(model nimscope_model_static)
    file(GLOB_RECURSE interface CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} public/*.cpp)
    add_library(${model} STATIC)
    nimscope_layer(${model} ${interface})
    target_sources(nimscope_model PRIVATE ${interface})
    nimscope_warnings(nimscope_model)
    target_link_libraries(nimscope_model PUBLIC $<BUILD_INTERFACE:${model}> PRIVATE $<BUILD_INTERFACE:fmt::fmt>)
    # A deep canonical form needs the stack that other systems give.
    target_link_options(nimscope_model INTERFACE LINKER:--stack,8388608)
else()
    set(model nimscope_model)
    nimscope_layer(${model})
    find_package(Iconv REQUIRED)
    target_link_libraries(${model} PRIVATE $<BUILD_INTERFACE:Iconv::Iconv>)
endif()
target_compile_definitions(${model} PUBLIC $<BUILD_INTERFACE:NIMSCOPE_VERSION="${PROJECT_VERSION}">)
target_compile_options(${model} PRIVATE -fno-semantic-interposition -fno-plt -ftree-vectorize)
if(LINUX)
    # The first saves looking up the library's own functions in all of Qt at each start.
    set(versions ${CMAKE_CURRENT_SOURCE_DIR}/public/versions.map)
    target_link_options(${model} PRIVATE LINKER:-Bsymbolic-functions LINKER:--version-script=${versions})
    set_target_properties(${model} PROPERTIES LINK_DEPENDS ${versions})
endif()
target_link_libraries(${model} PUBLIC $<BUILD_INTERFACE:PkgConfig::GMP> PRIVATE $<BUILD_INTERFACE:fmt::fmt>
    $<BUILD_INTERFACE:tsl::robin_map> $<BUILD_INTERFACE:PkgConfig::LUA>)
# Only Highway's headers: loading its library would add 5 ms to the start of every program.
target_include_directories(${model} SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(${model} SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(${model} PRIVATE $<BUILD_INTERFACE:Threads::Threads> ${CGRAPH_LINK_LIBRARIES})
target_precompile_headers(${model} PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <random> <ranges> <span> <stop_token> <string> <vector>
    <fmt/format.h> <gmpxx.h>)

include(${PROJECT_SOURCE_DIR}/cmake/GalleryScripts.cmake)

if(PROJECT_IS_TOP_LEVEL)
    add_custom_target(folder_order
        COMMAND ${CMAKE_COMMAND} -D MODEL=${CMAKE_CURRENT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/FolderOrder.cmake
        COMMENT "Checking the order of the model's folders" VERBATIM)
    add_dependencies(nimscope_model folder_order)
endif()
