#include "figures/export/pgfplots.h"

#include <cmath>
#include <ranges>

namespace nimscope {
namespace {

QString number(qreal value) { return QString::number(std::abs(value) < 1e-300 ? 0 : value, 'g', 8); }

// TeX computes with about six digits. So a range that is short for how far out it lies keeps its offsets.
class TexAxis {
public:
    explicit TexAxis(const Axis& axis) : axis_(axis) {
        const qreal far = std::max(std::abs(axis.origin + axis.min), std::abs(axis.origin + axis.max));
        logBase_ = far < 250 ? axis.logBase : 0;
        origin_ = logBase_ != 0 || (axis.logBase == 0 && far < 500 * (axis.max - axis.min)) ? axis.origin : 0;
    }

    [[nodiscard]] QString coordinate(qreal at) const {
        const qreal value = origin_ + at;
        if (logBase_ != 0) {
            return number(std::pow(logBase_, value));
        }
        return number(std::abs(value) < 1e-9 * (axis_.max - axis_.min) ? 0 : value);
    }

    [[nodiscard]] QString options(TikzCanvas& canvas, const QString& name) const {
        QStringList places;
        QStringList labels;
        bool needsLabels = false;
        for (const Tick& tick : axis_.ticks) {
            places << coordinate(tick.at);
            labels << '{' + labelOf(canvas, tick, name == "x") + '}';
            needsLabels = needsLabels || QString(tick.text).replace(u'−', '-') != places.back() ||
                          !tick.exponent.isEmpty() || tick.nudge != 0 || logBase_ != 0 || tick.text.size() > 4;
        }
        QString text = QString("%1min=%2, %1max=%3, %1tick={%4}")
                           .arg(name, coordinate(axis_.min), coordinate(axis_.max),
                                places.empty() ? "\\empty" : places.join(','));
        text.prepend(logBase_ != 0 ? QString("%1mode=log, log basis %1=%2, ").arg(name).arg(logBase_) : "");
        return needsLabels ? text + QString(",\n  %1ticklabels={%2}").arg(name, labels.join(',')) : text;
    }

private:
    static QString labelOf(TikzCanvas& canvas, const Tick& tick, bool horizontal) {
        QString text =
            canvas.spell(tick.text) +
            (tick.exponent.isEmpty() ? QString() : "\\textsuperscript{" + canvas.spell(tick.exponent) + '}');
        if (tick.nudge == 0) {
            return text;
        }
        return QString(horizontal ? "\\kern%1 %2\\kern-%1" : "\\raisebox{%1}[\\height][\\depth]{%2}")
            .arg(canvas.length(tick.nudge), text);
    }

    const Axis& axis_;
    qreal origin_ = 0;
    int logBase_ = 0;
};

class AxisWriter {
public:
    AxisWriter(TikzCanvas& canvas, const PlotFrame& frame, const Key& key, QPointF keyCorner)
        : canvas_(canvas),
          frame_(frame),
          plot_(frame.plot()),
          key_(key),
          keyCorner_(keyCorner),
          x_(plot_.x),
          y_(plot_.y),
          em_(canvas.typeface().em()) {}

    void write(const QString& placement) {
        checkSize();
        canvas_.write("\\begin{axis}[\n  " + placement + ",\n  " + options().join(",\n  ") + ']');
        canvas_.inAxis([this](QPointF point) { return coordinates(frame_.toValue(point)); },
                       [this] {
                           paintPatches(canvas_, frame_);
                           writeSeries();
                           paintMarks(canvas_, frame_);
                           const QPointF corner = frame_.area().topLeft();
                           canvas_.pinned(corner, [&] { key_.paintNote(canvas_, keyCorner_, Qt::black); });
                       });
        canvas_.write("\\end{axis}");
    }

private:
    // pdflatex holds a whole picture in a memory of fixed size.
    void checkSize() const {
        constexpr qsizetype mostPatches = 20'000;
        qsizetype patches = 0;
        for (const Series& series : plot_.series) {
            patches += series.patches.size();
        }
        if (patches > mostPatches) {
            throw pastLimit(
                phrase("Figure",
                       "TeX can draw at most %1 cells, and this figure has %2; narrow the range, or export as PDF")
                    .with(mostPatches, patches));
        }
    }

    [[nodiscard]] QString coordinates(QPointF value) const {
        return x_.coordinate(value.x()) + ',' + y_.coordinate(value.y());
    }

    [[nodiscard]] QString linesOf(const PlotFrame::Heading& heading) const {
        QStringList lines;
        for (const Label& line : heading.lines) {
            lines << canvas_.spell(line);
        }
        return lines.join("\\\\");
    }

    // Puts a node's `anchor` where `point` is, measured from the middle of the axes' top edge.
    [[nodiscard]] QString placing(const QString& anchor, QPointF point) const {
        return QString("at={(0.5,1)}, anchor=%1, xshift=%2, yshift=%3")
            .arg(anchor, canvas_.length(point.x() - frame_.area().center().x()),
                 canvas_.length(frame_.area().top() - point.y()));
    }

    [[nodiscard]] QStringList options() const {
        const QRectF& area = frame_.area();
        const QString small = canvas_.font(TextSize::Small);
        QStringList options{
            QString("scale only axis, width=%1, height=%2")
                .arg(canvas_.length(area.width()), canvas_.length(area.height())),
            x_.options(canvas_, "x"),
            y_.options(canvas_, "y"),
            "xlabel={" + linesOf(frame_.xTitle()) + "}, ylabel={" + linesOf(frame_.yTitle()) + '}',
            plot_.grid ? "axis lines*=left, ymajorgrids, grid style={color=" +
                             canvas_.color(frame_.style().theme.grid) + '}'
                       : "axis on top, tick pos=left",
            "tick align=outside, major tick length=" + canvas_.length(0.25 * em_) +
                ", tick style={black}, scaled ticks=false, clip=false",
            "tick label style={font=" + small + ", inner sep=" + canvas_.length(0.22 * em_) +
                ", /pgf/number format/1000 sep={}}",
            "label style={font=" + small + ", align=center, inner sep=" + canvas_.length(0.2 * em_) + '}'};
        if (const PlotFrame::Heading& title = frame_.title(); !title.lines.empty()) {
            options << "title={" + linesOf(title) + '}'
                    << QString("every axis title/.style={%1, inner sep=0, align=center, font=%2}")
                           .arg(placing("center", title.place.center()), canvas_.font(TextSize::Bold));
        }
        if (!key_.entries().empty()) {
            options << QString("legend columns=%1, legend cell align=left").arg(key_.columns())
                    << QString("legend style={%1, draw=none, fill=none, inner sep=0, font=%2,\n    nodes={inner "
                               "ysep=%3}, /tikz/every even column/.append style={column sep=%4}}")
                           .arg(placing("north", keyCorner_ + QPointF(key_.size().width() / 2, 0)), small,
                                canvas_.length(0.12 * em_), canvas_.length(0.6 * em_));
        }
        return frame_.scaleBar().isEmpty() ? options : options + colourBar();
    }

    [[nodiscard]] QStringList colourBar() const {
        const ColourScale& scale = plot_.scale;
        QStringList colours;
        QStringList places;
        QStringList labels;
        for (const QColor& band : scale.bands) {
            colours << "color=(" + canvas_.color(band) + ')';
        }
        colours << colours.back();  // the last one only ends the last band
        for (const Tick& tick : scale.ticks) {
            places << number(tick.at);
            labels << '{' + canvas_.spell(tick.text) + '}';
        }
        return {"colormap={nimscope}{" + colours.join(' ') + "}, colormap access=piecewise constant",
                QString("colorbar, point meta min=0, point meta max=%1").arg(scale.bands.size()),
                QString("colorbar style={width=%1, at={(parent axis.north east)}, anchor=north west, xshift=%2,\n"
                        "    ytick={%3}, yticklabels={%4}, ylabel={%5},\n"
                        "    major tick length=0pt, label style={font=%6}, tick label style={font=%6}}")
                    .arg(canvas_.length(frame_.scaleBar().width()),
                         canvas_.length(frame_.scaleBar().left() - frame_.area().right()), places.join(','),
                         labels.join(','), canvas_.spell(scale.title), canvas_.font(TextSize::Small)),
                "every colorbar/.append style={/pgfplots/colorbar shift/.style={}}"};
    }

    [[nodiscard]] QString styleOf(const Series& series) const {
        const QString colour = canvas_.color(series.color);
        if (series.kind == Series::Kind::Bars) {
            return QString("ybar, bar width=%1, bar shift=0pt, draw=none, fill=%2,\n  legend image code/.code={%3}")
                .arg(number(Plot::barWidth), colour,
                     canvas_.captured([&] { boxSwatch(series.color)(canvas_, {}); }));
        }
        if (series.isLine()) {
            return QString("%1, line width=%2, color=%3")
                .arg(series.kind == Series::Kind::Line ? "solid" : "dashed",
                     canvas_.length(plot_.lineWidth * canvas_.typeface().hairline()), colour);
        }
        // From Series::Kind::Circles on.
        constexpr std::array<std::pair<const char*, qreal>, 7> marks{
            {{"*", 1.1}, {"square*", 1}, {"square", 1.55}, {"x", 2}, {"triangle", 2.2}, {"+", 2}, {"diamond", 2}}};
        const auto [mark, size] =
            marks[static_cast<std::size_t>(series.kind) - static_cast<std::size_t>(Series::Kind::Circles)];
        return QString("only marks, mark=%1, mark size=%2, color=%3%4")
            .arg(mark, canvas_.length(size * plot_.markerSize * em_ / 2), colour,
                 series.kind <= Series::Kind::Squares ? ", mark options={line width=0pt}" : "");
    }

    void writeEntry(const KeyEntry& entry, bool hasPlot) {
        if (!hasPlot) {
            canvas_.write(entry.swatch ? "\\addlegendimage{legend image code/.code={" +
                                             canvas_.captured([&] { entry.swatch(canvas_, {}); }) + "}}"
                                       : "\\addlegendimage{empty legend}");
        }
        canvas_.write("\\addlegendentry{" + canvas_.spell(entry.text) + '}');
    }

    void writeSeries() {
        auto entry = key_.entries().begin();
        for (std::size_t index = 0; index < plot_.series.size(); ++index) {
            const Series& series = plot_.series[index];
            const bool listed = entry != key_.entries().end() && entry->series == index;
            if (!series.points.empty()) {
                canvas_.write("\\addplot[" + styleOf(series) + (listed ? "" : ", forget plot") + "] coordinates {");
                for (const QPointF& point : series.points) {
                    canvas_.write("  (" + coordinates(point) + ')');
                }
                canvas_.write("};");
            }
            if (listed) {
                writeEntry(*entry++, !series.points.empty());
            }
        }
        for (; entry != key_.entries().end(); ++entry) {
            writeEntry(*entry, false);
        }
    }

    TikzCanvas& canvas_;
    const PlotFrame& frame_;
    const Plot& plot_;
    const Key& key_;
    QPointF keyCorner_;
    TexAxis x_;
    TexAxis y_;
    qreal em_;
};

}  // namespace

void writeAxis(TikzCanvas& canvas, const PlotFrame& frame, const Key& key, QPointF keyCorner,
               const QString& placement) {
    AxisWriter(canvas, frame, key, keyCorner).write(placement);
}

}  // namespace nimscope
