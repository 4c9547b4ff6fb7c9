add_library(nimscope_figures STATIC
    board/board_layout.cpp
    board/board_painter.cpp
    board/counters.cpp
    canvas.cpp
    charts/bag_index.cpp
    charts/chart.cpp
    charts/chart_view.cpp
    charts/coin_charts.cpp
    charts/plot_frame.cpp
    charts/plot_item.cpp
    charts/plot_marks.cpp
    charts/sg_chart.cpp
    theme.cpp)
nimscope_layer(nimscope_figures)
target_link_libraries(nimscope_figures PUBLIC nimscope_wording Qt6::Widgets PRIVATE Qt6::Charts)
target_precompile_headers(nimscope_figures PRIVATE
    <QCoreApplication> <QGraphicsView> <QPainter> <QPainterPath> <gmpxx.h> <random> <stop_token>)
