# Linux's part of Install.cmake: the desktop's files, and the .deb.
if(NIMSCOPE_WINDOW)
    install(FILES ${desktop}/org.nimscope.Nimscope.desktop DESTINATION ${data}/applications)
    install(FILES ${desktop}/org.nimscope.Nimscope.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${desktop}/org.nimscope.Nimscope.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/nimscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME org.nimscope.Nimscope.svg)
endif()
set_property(TARGET ${programs} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${libraries_from_programs}")

# Whoever builds the package maintains it, and Debian's tools take that person from these variables.
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
    string(APPEND CPACK_PACKAGE_CONTACT " <nobody@nimscope.invalid>")
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/linux/FinishDeb.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for combinatorial games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Edit a position and see who wins, why, and which moves win. Play it against\na perfect engine, chart its exact values, and export the figure.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/linux/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is loaded at run time, which no scan of the binaries can find.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, fonts-dejavu-core")
