# macOS's part of Install.cmake: the window is the bundle Nimscope.app, which lies beside bin/ and lib/.
set_property(TARGET nimscope-cli APPEND PROPERTY INSTALL_RPATH @loader_path/${libraries_from_programs})
if(NIMSCOPE_WINDOW)
    # Made from resources/nimscope.svg by rsvg-convert, at 32, 128, 256 and 512 pixels, and png2icns.
    set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/nimscope.icns)
    target_sources(nimscope PRIVATE ${icon})
    set_source_files_properties(${icon} TARGET_DIRECTORY nimscope PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(nimscope PROPERTIES
        OUTPUT_NAME Nimscope
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    set_property(TARGET nimscope APPEND PROPERTY INSTALL_RPATH @loader_path/../../../${CMAKE_INSTALL_LIBDIR})
endif()
