#include "figures/export/formats.h"

#include "figures/export/tikz_canvas.h"

namespace nimscope {
namespace {

QString number(qreal value) { return QString::number(value, 'g', 12); }

QString tickOptions(TikzCanvas& canvas, char name, const Axis& axis) {
    QStringList places;
    QStringList labels;
    for (const Tick& tick : axis.ticks) {
        places << number(tick.at);
        const QString exponent =
            tick.exponent.isEmpty() ? QString() : "\\textsuperscript{" + canvas.escaped(tick.exponent) + '}';
        labels << '{' + canvas.escaped(tick.text) + exponent + '}';
    }
    return QString("  %1min=%2, %1max=%3, %1tick={%4},\n  %1ticklabels={%5},")
        .arg(QString(name), number(axis.min), number(axis.max), places.join(','), labels.join(','));
}

QString seriesOptions(TikzCanvas& canvas, const Series& series, const PlotFrame& frame) {
    const Plot& plot = frame.plot();
    const QString color = canvas.color(series.color);
    const qreal em = canvas.typeface().em();
    switch (series.kind) {
        case Series::Kind::Bars:
            return QString("ybar, bar width=%1, bar shift=0pt, draw=none, fill=%2")
                .arg(canvas.length(Plot::barWidth * frame.area().width() / (plot.x.max - plot.x.min)), color);
        case Series::Kind::Circles:
        case Series::Kind::Squares:
            return QString("only marks, mark=%1, mark size=%2, mark options={draw=none, line width=0pt}, color=%3")
                .arg(series.kind == Series::Kind::Circles ? "*" : "square*",
                     canvas.length(plot.markerSize * em / 2), color);
        default:
            return QString("%1, line width=%2, color=%3")
                .arg(series.kind == Series::Kind::Line ? "solid" : "dashed",
                     canvas.length(plot.lineWidth * canvas.typeface().hairline()), color);
    }
}

// pdflatex holds a whole picture in a memory of fixed size.
void checkSize(const Plot& plot) {
    constexpr qsizetype mostPatches = 20'000;
    qsizetype patches = 0;
    for (const Series& series : plot.series) {
        patches += series.patches.size();
    }
    if (patches > mostPatches) {
        throw pastLimit(
            phrase("Figure",
                   "TeX can draw at most %1 cells, and this figure has %2; narrow the range, or export as PDF")
                .with(mostPatches, patches));
    }
}

void writeAxis(TikzCanvas& canvas, const PlotFrame& frame) {
    const Plot& plot = frame.plot();
    canvas.write(QString("\\begin{axis}[at={%1}, anchor=south west, scale only axis, width=%2, height=%3,")
                     .arg(canvas.point(frame.area().bottomLeft()), canvas.length(frame.area().width()),
                          canvas.length(frame.area().height())));
    canvas.write(tickOptions(canvas, 'x', plot.x));
    canvas.write(tickOptions(canvas, 'y', plot.y));
    canvas.write(QString("  axis line style={draw=none}, tick style={draw=none}, scaled ticks=false, clip=false,\n"
                         "  tick label style={font=%1, text=%2, inner sep=%3}]")
                     .arg(canvas.font(TextSize::Small), canvas.color(frame.style().theme.muted),
                          canvas.length(0.45 * canvas.typeface().em())));
    for (const Series& series : plot.series) {
        if (series.points.empty()) {
            continue;
        }
        canvas.write("\\addplot[" + seriesOptions(canvas, series, frame) + "] coordinates {");
        for (const QPointF& point : series.points) {
            canvas.write("  (" + number(point.x()) + ',' + number(point.y()) + ')');
        }
        canvas.write("};");
    }
    canvas.write("\\end{axis}");
}

QString preamble(const Figure& figure, bool cjk) {
    QString text = QString("% Drawn by Nimscope. Compile it with pdflatex, or copy the tikzpicture into a paper.\n"
                           "\\RequirePackage{fix-cm}\n"
                           "\\documentclass{article}\n"
                           "\\usepackage[papersize={%1mm,%2mm}, margin=0pt]{geometry}\n")
                       .arg(number(figure.inches().width() * 25.4), number(figure.inches().height() * 25.4));
    text +=
        figure.frame() != nullptr ? "\\usepackage{pgfplots}\n\\pgfplotsset{compat=1.16}\n" : "\\usepackage{tikz}\n";
    if (cjk) {
        text += "\\usepackage{CJKutf8}\n\\newcommand{\\nimcjk}[2]{\\begin{CJK*}{UTF8}{#1}#2\\end{CJK*}}\n";
    }
    return text + "\\pagestyle{empty}\n\\setlength{\\topskip}{0pt}\n";
}

}  // namespace

QString toTex(const Figure& figure) {
    TikzCanvas canvas(figure.style().typeface, figure.size(), figure.inches().width() * 72 / figure.size().width());
    const QRectF whole({}, figure.size());
    // A hair smaller than the page, or TeX would move it to a second one.
    canvas.write("\\useasboundingbox (0,0) rectangle " + canvas.point(whole.bottomRight() - QPointF(0.1, 0.1)) +
                 ';');
    if (!figure.settings().transparent) {
        canvas.box(whole, 0, figure.style().theme.card);
    }
    if (const PlotFrame* frame = figure.frame()) {
        checkSize(frame->plot());
        frame->paintBackdrop(canvas);
        frame->paintPatches(canvas);
        writeAxis(canvas, *frame);
        frame->paintHeadings(canvas);
        paintMarks(canvas, *frame);
    } else {
        figure.paintBoard(canvas);
    }
    return preamble(figure, canvas.needsCjk()) + "\\begin{document}\n\\noindent\\begin{tikzpicture}\n" +
           canvas.commands() + "\\end{tikzpicture}\n\\end{document}\n";
}

}  // namespace nimscope
