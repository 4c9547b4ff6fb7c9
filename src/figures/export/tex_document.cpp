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

}  // namespace

QString toTex(const Figure& figure) {
    const QString& font = figure.settings().font;
    TikzCanvas canvas(figure.style().typeface, figure.inches().width() * 72 / figure.size().width(),
                      font.isEmpty() ? ""
                                     : std::array{"\\rmfamily", "\\sffamily",
                                                  "\\ttfamily"}[static_cast<std::size_t>(styleOfFont(font))]);

    figure.paintTitle(canvas);
    bool hasAxis = false;
    for (const Figure::Placed& placed : figure.panels()) {
        const PlotFrame* frame = placed.panel->frame();
        canvas.within(placed.corner, 1, [&] {
            if (frame == nullptr) {
                placed.panel->paint(canvas);
            } else if (!std::exchange(hasAxis, true) && !figure.sharedKey().size().isEmpty()) {
                writeAxis(canvas, *frame, figure.sharedKey(), figure.sharedKeyCorner() - placed.corner);
            } else {
                writeAxis(canvas, *frame, frame->key(), frame->keyCorner());
            }
        });
    }
    const QSizeF millimetres = figure.inches() * 25.4;
    return "\\RequirePackage{fix-cm}\n\\documentclass{article}\n" +
           QString(page).arg((hasAxis ? "\\usepackage{pgfplots}\n" : "\\usepackage{tikz}\n") + canvas.packages(),
                             QString::number(millimetres.width()), QString::number(millimetres.height()),
                             (hasAxis ? "\\pgfplotsset{compat=1.16}\n" : "") + canvas.commands());
}

}  // namespace nimscope
