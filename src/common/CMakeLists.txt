add_library(nimscope_common STATIC)
nimscope_layer(nimscope_common)
target_link_libraries(nimscope_common PUBLIC nimscope_model Qt6::Core)
target_precompile_headers(nimscope_common PRIVATE <QCoreApplication> <QSaveFile> <gmpxx.h> <stop_token>)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(nimscope_common TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(nimscope_common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
if(NIMSCOPE_WINDOW)
    install(FILES ${compiled} DESTINATION ${CMAKE_INSTALL_DATADIR}/nimscope/translations)
endif()

# phrase("Context", "text") marks the model's messages, as QT_TRANSLATE_NOOP does.
set(lupdate -silent -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=phrase
    -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui)
set(NIMSCOPE_LUPDATE_ARGUMENTS ${lupdate} PARENT_SCOPE)
set(english ${PROJECT_SOURCE_DIR}/translations/nimscope_en.ts)
list(REMOVE_ITEM translations ${english})
add_custom_target(translate
    COMMAND Qt6::lupdate ${lupdate} -ts ${translations}
    COMMAND Qt6::lupdate ${lupdate} -pluralonly -ts ${english})
