# The parts of Graphviz that Nimscope uses, from its source in SOURCE, as one DLL: the reader of DOT, and the
# layouts dot and neato. Graphviz's own build wants many more libraries, and a step that registers its plugins.
cmake_minimum_required(VERSION 3.25)
project(Graphviz VERSION 2.42.2 LANGUAGES C)
include(../pkg_config.cmake)

execute_process(COMMAND sh -e ${PROJECT_SOURCE_DIR}/generate.sh ${SOURCE}
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

add_library(graphviz SHARED built_in.c ${PROJECT_BINARY_DIR}/grammar.c ${PROJECT_BINARY_DIR}/scan.c
    ${PROJECT_BINARY_DIR}/htmlparse.c)
foreach(folder cdt cgraph common gvc dotgen label neatogen pack pathplan rbtree sparse xdot)
    # Each folder's list of sources, without those that only an option adds.
    file(READ ${SOURCE}/lib/${folder}/CMakeLists.txt text)
    string(REGEX MATCHALL "\n    [A-Za-z0-9_.]+[.]c" names "${text}")
    list(TRANSFORM names REPLACE "^\n +" ${SOURCE}/lib/${folder}/)
    target_sources(graphviz PRIVATE ${names})
    target_compile_options(graphviz PRIVATE "SHELL:-iquote ${SOURCE}/lib/${folder}")
    target_include_directories(graphviz PRIVATE $<$<NOT:$<STREQUAL:${folder},cgraph>>:${SOURCE}/lib/${folder}>)
endforeach()
target_include_directories(graphviz BEFORE PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_compile_options(graphviz PRIVATE "SHELL:-idirafter ${SOURCE}/lib/cgraph" "SHELL:-idirafter ${SOURCE}"
    "SHELL:-idirafter ${SOURCE}/lib/fdpgen" "SHELL:-idirafter ${SOURCE}/lib/sfdpgen" -O2 -fcommon -w)
# geomprocs.h would import its functions even into the DLL that defines them.
target_compile_definitions(graphviz PRIVATE dllimport=dllexport DIGCOLA YY_NO_UNISTD_H
    EXPORT_AGXBUF EXPORT_CDT EXPORT_CGHDR EXPORT_CGRAPH EXPORT_XDOT GVC_EXPORTS PATHPLAN_EXPORTS)
set_source_files_properties(${SOURCE}/lib/gvc/gvc.c PROPERTIES COMPILE_DEFINITIONS gvContext=gvContextWithoutPlugins)
target_link_options(graphviz PRIVATE LINKER:--export-all-symbols)

install(TARGETS graphviz)
file(GLOB headers ${SOURCE}/lib/cdt/cdt.h ${SOURCE}/lib/cgraph/cgraph.h ${SOURCE}/lib/gvc/gv*.h
    ${SOURCE}/lib/pathplan/pathgeom.h)
foreach(name arith color geom textspan types usershape)
    list(APPEND headers ${SOURCE}/lib/common/${name}.h)
endforeach()
install(FILES ${headers} DESTINATION include/graphviz)
install_pkg_config(libcgraph ${PROJECT_VERSION} graphviz graphviz)
install_pkg_config(libgvc ${PROJECT_VERSION} graphviz graphviz)
