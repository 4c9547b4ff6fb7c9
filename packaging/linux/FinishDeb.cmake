# CPack runs this on the installed tree, before it packs it. It adds what Debian's policy asks of every package.
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documentation ${usr}/share/doc/nimscope)

execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/add-notices ${documentation} COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${documentation}/NOTICE.txt ${documentation}/copyright)
file(APPEND ${documentation}/copyright "\nThe text of GPL-3.0 is in /usr/share/common-licenses/GPL-3.\n")

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documentation}/changelog "nimscope (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from the source, whose git history lists each change.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

file(GLOB pages ${usr}/share/man/man1/*.1)
execute_process(COMMAND gzip -9n ${documentation}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

# The system finds the library by itself.
file(GLOB programs ${usr}/bin/*)
foreach(program IN LISTS programs)
    file(RPATH_REMOVE FILE ${program})
endforeach()
