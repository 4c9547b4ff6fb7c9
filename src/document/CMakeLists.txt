add_library(nimscope_document STATIC)
nimscope_layer(nimscope_document)
target_link_libraries(nimscope_document PUBLIC nimscope_common Qt6::Gui PRIVATE Qt6::Concurrent nlohmann_json::nlohmann_json)
target_precompile_headers(nimscope_document PRIVATE
    <QCoreApplication> <QFutureWatcher> <QTimer> <QUndoStack> <gmpxx.h> <random> <stop_token>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${resources}/lessons/*.nimscope ${resources}/lessons/*.json)
qt_add_resources(nimscope_document lessons PREFIX / BASE ${resources} FILES ${lessons})
