add_library(nimscope_figures STATIC
    board/board_layout.cpp
    board/board_painter.cpp
    board/cake_diagram.cpp
    board/counters.cpp
    board/diagram.cpp
    board/grid_diagram.cpp
    board/tree_diagram.cpp
    canvas.cpp
    charts/bag_index.cpp
    charts/chart.cpp
    charts/chart_view.cpp
    charts/coin_charts.cpp
    charts/coin_map.cpp
    charts/course_chart.cpp
    charts/data_text.cpp
    charts/family_chart.cpp
    charts/histogram_chart.cpp
    charts/pair_map.cpp
    charts/plot_frame.cpp
    charts/plot_item.cpp
    charts/plot_marks.cpp
    charts/scatter_chart.cpp
    charts/sequence_chart.cpp
    charts/sg_chart.cpp
    charts/thermograph_chart.cpp
    charts/wrap_chart.cpp
    export/figure.cpp
    export/formats.cpp
    export/handout.cpp
    export/pgfplots.cpp
    export/tikz_canvas.cpp
    graph_picture.cpp
    markdown.cpp
    step_picture.cpp
    theme.cpp)
nimscope_layer(nimscope_figures)
target_link_libraries(nimscope_figures PUBLIC nimscope_common Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(nimscope_figures PRIVATE
    <QCoreApplication> <QGraphicsView> <QPainter> <QPainterPath> <gmpxx.h> <random> <stop_token>)
