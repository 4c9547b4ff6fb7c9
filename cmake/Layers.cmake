# Makes `target` the layer in the current folder of src/, and gives it every source file there but those
# that follow as further arguments.
#
# A layer's include path holds a link to its own folder alone, and comes with its target. So a file can
# include "model/..." only if its target links the model, and includes cannot run the wrong way.
function(nimscope_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(REMOVE_ITEM sources ${ARGN})
    target_sources(${target} PRIVATE ${sources})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    if(CMAKE_HOST_WIN32)
        set(root ${PROJECT_SOURCE_DIR}/src)  # a link needs a privilege there, so builds elsewhere do the checking
    else()
        set(root ${PROJECT_BINARY_DIR}/layers/${layer})
        file(MAKE_DIRECTORY ${root})
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${layer} SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
    nimscope_warnings(${target})
endfunction()

function(nimscope_warnings target)
    if(NOT PROJECT_IS_TOP_LEVEL)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor -Woverloaded-virtual
        # GCC 12 reports overlaps inside std::string that cannot happen.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        $<$<BOOL:${NIMSCOPE_WERROR}>:-Werror>)
endfunction()
