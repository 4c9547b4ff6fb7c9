# The window is a library so that tests and benchmarks can drive it.
add_library(nimscope_app STATIC
    accessibility.cpp
    appearance.cpp
    board/board_editor.cpp
    board/board_parts.cpp
    board/board_player.cpp
    board/board_view.cpp
    board/count_field.cpp
    board/diagram_editor.cpp
    board/list_picker.cpp
    board/move_picker.cpp
    board/pile_picker.cpp
    board/spot_picker.cpp
    board/stack_picker.cpp
    board/turn_picker.cpp
    chapter_tabs.cpp
    chart_filler.cpp
    chart_panel.cpp
    dialogs/chapter_dialog.cpp
    dialogs/choose_file.cpp
    dialogs/compare_dialog.cpp
    dialogs/data_dialog.cpp
    dialogs/export_dialog.cpp
    dialogs/gallery_dialog.cpp
    dialogs/help_dialogs.cpp
    dialogs/import_dialog.cpp
    dialogs/pattern_panel.cpp
    dialogs/practice_dialog.cpp
    dialogs/range_dialog.cpp
    dialogs/range_edit.cpp
    dialogs/rule_editor.cpp
    elided_label.cpp
    file_actions.cpp
    graph_view.cpp
    handouts.cpp
    history_panel.cpp
    importer.cpp
    lua_edit.cpp
    main_window.cpp
    main_window_menus.cpp
    move_list.cpp
    notation_edit.cpp
    notes_panel.cpp
    notice.cpp
    play_bar.cpp
    position_actions.cpp
    position_bar.cpp
    presenter.cpp
    rules_panel.cpp
    scene_of.cpp
    script_actions.cpp
    sequence_bar.cpp
    step_view.cpp
    verdict_bar.cpp
    why_panel.cpp)
nimscope_layer(nimscope_app)
set_target_properties(nimscope_app PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
target_link_libraries(nimscope_app PUBLIC nimscope_document nimscope_figures PRIVATE Qt6::PrintSupport)
target_precompile_headers(nimscope_app PRIVATE
    <QAbstractItemView> <QApplication> <QBoxLayout> <QComboBox> <QGraphicsView> <QLabel> <QLineEdit> <QMenu>
    <QMouseEvent> <QPainter> <thread> <QTimer> <QToolButton> <gmpxx.h> <random> <stop_token>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(nimscope_app window PREFIX / BASE ${resources} FILES ${resources}/window.qss ${resources}/nimscope.svg)
file(GLOB scripts CONFIGURE_DEPENDS ${resources}/scripts/*.lua)
qt_add_resources(nimscope_app scripts PREFIX / BASE ${resources} FILES ${scripts})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(nimscope_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(nimscope batch_export.cpp command_line.cpp main.cpp)
nimscope_warnings(nimscope)
target_link_libraries(nimscope PRIVATE nimscope_app CLI11::CLI11)
