# Compiles through ccache where it is installed, so that a second checkout or an older branch builds in seconds.
find_program(NIMSCOPE_CCACHE ccache)
if(NIMSCOPE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base folder lets checkouts share results. The rest is what ccache's manual asks for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${NIMSCOPE_CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()
