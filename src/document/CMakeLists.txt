add_library(nimscope_document STATIC
    background_task.cpp
    document.cpp
    examples.cpp
    game.cpp
    position_diff.cpp
    study.cpp)
nimscope_layer(nimscope_document)
target_link_libraries(nimscope_document PUBLIC nimscope_wording Qt6::Gui)
target_precompile_headers(nimscope_document PRIVATE
    <QCoreApplication> <QObject> <QThreadPool> <QTimer> <QUndoStack> <gmpxx.h> <random> <stop_token>)
