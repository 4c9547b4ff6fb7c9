# Installs NAME.pc for a library of this project, whose headers are in include/FOLDER.
function(install_pkg_config name version library folder)
    file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc
        "Name: ${name}\nDescription: ${name}\nVersion: ${version}\n"
        "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${library}\nCflags: -I${CMAKE_INSTALL_PREFIX}/include/${folder}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()
