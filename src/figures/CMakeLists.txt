pkg_check_modules(GVC REQUIRED IMPORTED_TARGET libgvc)

add_library(nimscope_figures STATIC)
nimscope_layer(nimscope_figures)
target_link_libraries(nimscope_figures PUBLIC nimscope_common Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg PkgConfig::GVC)
target_precompile_headers(nimscope_figures PRIVATE
    <QCoreApplication> <QGraphicsView> <QPainter> <QPainterPath> <gmpxx.h> <random> <stop_token>)
