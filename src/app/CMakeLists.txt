# The window is a library so that tests and benchmarks can drive it.
add_library(nimscope_app STATIC)
set(program_sources batch_export.cpp command_line.cpp main.cpp)
nimscope_layer(nimscope_app ${program_sources})
set_target_properties(nimscope_app PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
target_link_libraries(nimscope_app PUBLIC nimscope_document nimscope_figures PRIVATE Qt6::PrintSupport Qt6::Svg
    ${CMAKE_DL_LIBS})
# At the start, each symbol is looked for in one library after another. So those that have most of them come first.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(nimscope_app INTERFACE LINKER:--push-state,--no-as-needed
        $<TARGET_LINKER_FILE:Qt6::Core> $<TARGET_LINKER_FILE:Qt6::Gui> $<TARGET_LINKER_FILE:Qt6::Widgets>
        -lstdc++ -lc $<TARGET_LINKER_FILE:Qt6::Charts> LINKER:--pop-state)
endif()
target_precompile_headers(nimscope_app PRIVATE
    <QAbstractItemView> <QApplication> <QBoxLayout> <QComboBox> <QGraphicsView> <QLabel> <QLineEdit> <QMenu>
    <QMouseEvent> <QPainter> <thread> <QTimer> <QToolButton> <gmpxx.h> <random> <stop_token>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(nimscope_app window PREFIX / BASE ${resources}
    FILES ${resources}/window.qss ${resources}/icons.svg ${resources}/nimscope.svg)
file(GLOB scripts CONFIGURE_DEPENDS ${resources}/scripts/*.lua)
qt_add_resources(nimscope_app scripts PREFIX / BASE ${resources} FILES ${scripts})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(nimscope_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

add_executable(nimscope ${program_sources})
nimscope_warnings(nimscope)
target_link_libraries(nimscope PRIVATE nimscope_app CLI11::CLI11)
