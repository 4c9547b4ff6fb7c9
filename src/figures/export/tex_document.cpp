// A figure as a LaTeX document of one page.
#include "figures/export/formats.h"
#include "figures/export/pgfplots.h"

namespace nimscope {
namespace {

// TeX's letters can be wider than those that the layout measured, so a picture that overflows is shrunk to the
// page.
constexpr const char* page = R"(% Drawn by Nimscope. Compile it with pdflatex, or copy the tikzpicture into a paper,
% and these lines into the paper's preamble:
%1
% The rest only makes a page of the figure's size.
\usepackage[papersize={%2mm,%3mm}, margin=0pt]{geometry}
\pagestyle{empty}
\setlength{\topskip}{0pt}
\newsavebox{\nimfigure}
\begin{document}
\begin{lrbox}{\nimfigure}%
\begin{tikzpicture}
%4\end{tikzpicture}%
\end{lrbox}
\ifdim\wd\nimfigure>\paperwidth \sbox{\nimfigure}{\resizebox{\paperwidth}{!}{\usebox{\nimfigure}}}\fi
\ifdim\ht\nimfigure>\paperheight \sbox{\nimfigure}{\resizebox{!}{\paperheight}{\usebox{\nimfigure}}}\fi
\noindent\vbox to 0pt{\vbox to\paperheight{\vss\hbox to\paperwidth{\hss\usebox{\nimfigure}\hss}\vss}\vss}
\end{document}
)";

// An axis hangs on the one to its left, or else on one above it, so that it follows if an author resizes that one.
// This adds it to `earlier`.
QString placementOf(const TikzCanvas& canvas, const QRectF& area, std::vector<QRectF>& earlier) {
    earlier.push_back(area);
    const QString named = QString("name=panel%1, anchor=north west, ").arg(earlier.size());
    for (const bool beside : {true, false}) {
        for (std::size_t other = earlier.size() - 1; other-- > 0;) {
            const QPointF shift =
                area.topLeft() - (beside ? earlier[other].topRight() : earlier[other].bottomLeft());
            if (std::abs(beside ? shift.y() : shift.x()) < 0.01) {
                return named + QString("at={([%1shift=%2]panel%3.%4)}")
                                   .arg(beside ? "x" : "y", canvas.length(beside ? shift.x() : -shift.y()),
                                        QString::number(other + 1), beside ? "north east" : "south west");
            }
        }
    }
    return named + "at={" + canvas.point(area.topLeft()) + '}';
}

}  // namespace

QString toTex(const Figure& figure) {
    const QString& font = figure.settings().font;
    TikzCanvas canvas(figure.style().typeface, figure.inches().width() * 72 / figure.size().width(),
                      font.isEmpty() ? ""
                                     : std::array{"\\rmfamily", "\\sffamily",
                                                  "\\ttfamily"}[static_cast<std::size_t>(styleOfFont(font))]);

    figure.paintTitle(canvas);
    std::vector<QRectF> axes;
    for (const Figure::Placed& placed : figure.panels()) {
        const PlotFrame* frame = placed.panel->frame();
        const QString placement =
            frame != nullptr ? placementOf(canvas, frame->area().translated(placed.corner), axes) : QString();
        canvas.within(placed.corner, 1, [&] {
            if (frame == nullptr) {
                placed.panel->paint(canvas);
            } else if (axes.size() == 1 && !figure.sharedKey().size().isEmpty()) {
                writeAxis(canvas, *frame, figure.sharedKey(), figure.sharedKeyCorner() - placed.corner, placement);
            } else {
                writeAxis(canvas, *frame, frame->key(), frame->keyCorner(), placement);
            }
        });
    }
    const bool hasAxis = !axes.empty();
    const QSizeF millimetres = figure.inches() * 25.4;
    return "\\RequirePackage{fix-cm}\n\\documentclass{article}\n" +
           QString(page).arg((hasAxis ? "\\usepackage{pgfplots}\n" : "\\usepackage{tikz}\n") + canvas.packages(),
                             QString::number(millimetres.width()), QString::number(millimetres.height()),
                             (hasAxis ? "\\pgfplotsset{compat=1.16}\n" : "") + canvas.commands());
}

}  // namespace nimscope
