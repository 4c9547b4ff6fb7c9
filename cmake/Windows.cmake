# The programs' resources, and what the zip and the installer hold beside the common tree. The libraries come from
# packaging/windows/dependencies, and the fonts from the Debian system that cross-builds.
set(windows ${PROJECT_SOURCE_DIR}/packaging/windows)
set(icon ${PROJECT_BINARY_DIR}/nimscope.ico)

set(pictures)
foreach(size 16 24 32 48 256)
    set(picture ${PROJECT_BINARY_DIR}/nimscope-${size}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS resources/nimscope.svg
        COMMAND rsvg-convert -w ${size} -h ${size} -o ${picture} ${PROJECT_SOURCE_DIR}/resources/nimscope.svg VERBATIM)
    list(APPEND pictures ${picture})
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} COMMAND icotool --create -o ${icon} ${pictures} VERBATIM)

enable_language(RC)
configure_file(${windows}/nimscope.rc.in nimscope.rc @ONLY)
add_library(nimscope_resources OBJECT ${PROJECT_BINARY_DIR}/nimscope.rc ${icon})
set_target_properties(nimscope_resources PROPERTIES AUTOMOC OFF)
set_source_files_properties(${PROJECT_BINARY_DIR}/nimscope.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${windows}/nimscope.manifest")
foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE nimscope_resources)
endforeach()

cmake_path(GET GMP_gmp_LIBDIR PARENT_PATH dependencies)
set(libraries libgcc_s_seh-1 libstdc++-6 libwinpthread-1 libgmp-10 libgraphviz)

if(NIMSCOPE_WINDOW)
    set_target_properties(nimscope PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    add_executable(nimscope_console ${windows}/console.cpp)
    nimscope_warnings(nimscope_console)
    set_target_properties(nimscope_console PROPERTIES OUTPUT_NAME nimscope SUFFIX .com AUTOMOC OFF
        ARCHIVE_OUTPUT_NAME nimscope_console)
    target_link_libraries(nimscope_console PRIVATE nimscope_resources)
    install(TARGETS nimscope_console)

    list(APPEND libraries Qt6Charts Qt6Concurrent Qt6Core Qt6Gui Qt6PrintSupport Qt6Svg Qt6Widgets)
    # Qt looks in these two folders, beside its DLLs.
    install(FILES ${dependencies}/plugins/platforms/qwindows.dll DESTINATION bin/platforms)
    file(GLOB translations RELATIVE ${PROJECT_SOURCE_DIR}/translations translations/nimscope_*.ts)
    list(TRANSFORM translations REPLACE "nimscope_(.*)[.]ts" "${dependencies}/translations/qtbase_\\1.qm")
    install(FILES ${translations} DESTINATION bin/translations)

    # They are put beside the built programs too, where the tests find them.
    set(fonts dejavu/DejaVuSans dejavu/DejaVuSans-Bold dejavu/DejaVuSansMono dejavu/DejaVuSansMono-Bold
        dejavu/DejaVuSerif)
    foreach(style Regular Bold Italic BoldItalic)
        list(APPEND fonts noto/NotoSans-${style} noto/NotoSerif-${style})
    endforeach()
    list(TRANSFORM fonts REPLACE ".+" "/usr/share/fonts/truetype/\\0.ttf")
    file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/share/nimscope/fonts)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/share DESTINATION .)
    foreach(source fonts-dejavu-core fonts-noto-core)
        install(FILES /usr/share/doc/${source}/copyright DESTINATION licenses RENAME ${source}.txt)
    endforeach()
endif()

list(TRANSFORM libraries REPLACE ".+" "${dependencies}/bin/\\0.dll")
install(FILES ${libraries} TYPE BIN)

install(FILES packaging/NOTICE.txt DESTINATION .)
install(FILES ${windows}/licenses.txt DESTINATION licenses RENAME README.txt)
install(DIRECTORY ${dependencies}/notices/ DESTINATION licenses)
# The names without a version are only links.
install(DIRECTORY /usr/share/common-licenses DESTINATION licenses REGEX "/(GFDL|GPL|LGPL)$" EXCLUDE)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME nimscope-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_VENDOR "The Nimscope developers")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Nimscope)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Nimscope)
set(CPACK_PACKAGE_EXECUTABLES nimscope Nimscope)
# The second line makes a 64-bit installer, which a 64-bit Wine can run. CPack has no setting for it.
set(CPACK_NSIS_COMPRESSOR "zlib\nTarget amd64-unicode")
set(CPACK_NSIS_PACKAGE_NAME Nimscope)
set(CPACK_NSIS_DISPLAY_NAME Nimscope)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)  # there is none to agree to; see NOTICE.txt
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\nimscope.exe")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!include \"${windows}/register.nsh\"")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!include \"${windows}/unregister.nsh\"")
