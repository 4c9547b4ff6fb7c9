#include "figures/export/figure.h"

#include <QPainter>
#include <QRegularExpression>

#include "common/language.h"
#include "figures/boards/board_figure.h"

namespace nimscope {
namespace {

constexpr int unitsPerEm = 25;  // Qt takes font sizes in whole pixels, so it is large enough to subdivide
constexpr Range millimetres{10, 2000};

[[noreturn]] void refuse(Message cause) { throw badInput(std::move(cause)); }

[[noreturn]] void refuseAsTooSmall() {
    refuse(phrase("Figure",
                  "the figure is too small for its text; make it larger, or make the font or the title smaller"));
}

QSizeF inchesOf(const FigureSettings& settings) {
    if (!FigureSettings::dpiRange.contains(settings.dpi)) {
        refuse(phrase("Figure", "the resolution must be from %1 to %2 dpi")
                   .with(FigureSettings::dpiRange.from, FigureSettings::dpiRange.to));
    }
    const QSizeF inches(settings.width.inches(settings.dpi), settings.height.inches(settings.dpi));
    for (const qreal side : {inches.width(), inches.height()}) {
        if (!millimetres.contains(qRound64(side * 25.4))) {
            refuse(
                phrase("Figure", "each side must be from %1 mm to %2 mm").with(millimetres.from, millimetres.to));
        }
    }
    return inches;
}

// 9 pt suits one or two columns of a paper. Well outside those sizes, the text follows the figure.
qreal automaticPoints(QSizeF inches) {
    const qreal scale = std::min(inches.width() * 25.4 / 85, inches.height() * 25.4 / 50);
    return 9 * (scale < 0.9 ? scale / 0.9 : std::max(scale / 2, 1.0));
}

PlotStyle styleOf(const FigureSettings& settings) {
    const QSizeF inches = inchesOf(settings);
    return {settings.greyscale ? Theme::greyscale() : Theme::of(Theme::lightPalette()), exportTypeface(),
            inches * 72 * unitsPerEm / settings.fontSize.value_or(automaticPoints(inches)), 1000};
}

// Control codes have no glyph, and XML forbids them.
QString printable(QString text) {
    static const QRegularExpression controls("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{fffe}\\x{ffff}]");
    return text.replace(controls, " ");
}

}  // namespace

Typeface exportTypeface() {
    QFont font;
    font.setFamilies({"Noto Sans", "DejaVu Sans", cjkFontFamily()});
    font.setPixelSize(unitsPerEm);
    font.setWeight(QFont::Normal);
    font.setItalic(false);
    font.setHintingPreference(QFont::PreferNoHinting);  // hinted widths would not scale
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any letter spacing turns off the optional ligatures, so that "first" can be found in a PDF. Arabic still
    // joins.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return Typeface(font);
}

QStringList figureNames() {
    QStringList names{boardFigure};
    for (const ChartKind& kind : chartKinds()) {
        names << kind.name;
    }
    return names;
}

bool canDraw(const QString& figure, const Position& position) {
    const ChartKind* kind = findChartKind(figure);
    return kind != nullptr ? kind->standsAlone || kind->suitsAny(position) : !position.empty();
}

Figure::Figure(const QString& name, std::shared_ptr<const Analysis> analysis, Player mover, FigureSettings settings)
    : settings_(std::move(settings)), style_(styleOf(settings_)) {
    scene_.position = analysis->position();
    if (!canDraw(name, scene_.position)) {
        refuse(name == boardFigure ? phrase("Figure", "the board is empty")
                                   : phrase("Figure", "no game in this position has the figure \"%1\"")
                                         .with(userText(name.toStdString())));
    }
    const SumMoveSet& winning = analysis->winning(mover);
    const bool answers = settings_.answers && !settings_.bare;
    if (winning.count() > 0 && answers) {
        scene_.move = settings_.move && winning.contains(*settings_.move) ? *settings_.move : winning.at(0);
    }
    scene_.thermograph = {analysis, &analysis->thermograph()};
    scene_.analysis = answers ? std::move(analysis) : nullptr;
    scene_.mover = mover;
    scene_.charted = settings_.component;
    scene_.sequenceOptions = settings_.sequence;
    if (const ChartKind* kind = findChartKind(name)) {
        layOutChart(*kind);
    } else {
        layOutBoard();
    }
}

Figure Figure::usual(const QString& name, std::shared_ptr<const Analysis> analysis, Player mover,
                     const FigureSettings& settings) {
    FigureSettings plain;
    plain.component = settings.component;
    plain.move = settings.move;
    plain.sequence = settings.sequence;
    plain.width = plain.height = {200};
    return {name, std::move(analysis), mover, plain};
}

Figure Figure::whole(const QString& name, const std::shared_ptr<const Analysis>& analysis, Player mover,
                     const FigureSettings& settings, const Job& job) {
    // What is computed may prove a period, and so change the usual view.
    for (;;) {
        Figure figure(name, analysis, mover, settings);
        const Chart::Work work = figure.missingWork();
        if (!work) {
            return figure;
        }
        work(job);
    }
}

Range Figure::bounds() const {
    return chart_ ? chart_->bounds().x : Range{0, static_cast<std::int64_t>(scene_.position.cellCount()) - 1};
}

QSizeF Figure::inches() const { return inchesOf(settings_); }

void Figure::layOutChart(const ChartKind& kind) {
    chart_ = kind.make(scene_);
    view_ = settings_.x ? chart_->viewOf(*settings_.x) : chart_->home();
    view_.y = settings_.y.value_or(view_.y);
    chart_->check(view_);
    title_ = printable(settings_.title.value_or(chart_->title()));
    // Ticks and markers are chosen for the room that the headings leave, which a first layout finds.
    for (int pass = 0; pass < 2; ++pass) {
        Plot plot = chart_->plot(view_, style_);
        plot.title = title_;
        plot.x.title = printable(settings_.xTitle.value_or(plot.x.title));
        plot.y.title = printable(settings_.yTitle.value_or(plot.y.title));
        frame_ = std::make_shared<const PlotFrame>(std::move(plot), style_);
        style_.knownPlotSize = frame_->area().size();
    }
    if (std::min(frame_->area().width(), frame_->area().height()) < 2 * unitsPerEm) {
        refuseAsTooSmall();
    }
}

// The board shrinks to fit, down to a point. Past that it shows its first cells, and says so.
void Figure::layOutBoard() {
    view_.x = settings_.x.value_or(bounds());
    checkRange(view_.x, bounds());
    const auto first = static_cast<std::size_t>(view_.x.from);
    const auto last = static_cast<std::size_t>(view_.x.to);
    board_.emplace(scene_.position, style_.typeface, BoardOptions{.controls = false, .values = settings_.answers});
    const qreal wanted = std::min(board_->leastWidth(first, std::min(last, first + 200)) / size().width(), 1.7);
    const qreal least = board_->leastWidth(first, first) / size().width();
    style_.size *= std::max({1.0, wanted, least, 12 * unitsPerEm / size().height()});
    title_ = printable(settings_.title.value_or(QString()));
    boardTitle_ = style_.typeface.wrap(title_, size().width() - unitsPerEm, TextSize::Bold);
    QRectF area(QPointF(0, static_cast<qreal>(boardTitle_.size()) * 1.4 * unitsPerEm),
                QPointF(size().width(), size().height()));
    board_->arrange(area, first, last);
    if (board_->cells().size() < scene_.position.cellCount()) {
        boardNote_ = tr("%1 of %2 shown").arg(board_->cells().size()).arg(scene_.position.cellCount());
        area.setBottom(area.bottom() - (1.2 * unitsPerEm));
        board_->arrange(area, first, last);
    }
    if (area.height() < 9 * unitsPerEm) {
        refuseAsTooSmall();
    }
}

void Figure::paintBoard(Canvas& canvas) const {
    QPointF line(0.5 * unitsPerEm, 0.9 * unitsPerEm);
    for (const QString& text : boardTitle_) {
        canvas.text(line, Qt::AlignLeft, text, style_.theme.text, TextSize::Bold);
        line.ry() += 1.4 * unitsPerEm;
    }
    nimscope::paintBoard(canvas, *board_, scene_, style_.theme);
    if (!boardNote_.isEmpty()) {
        canvas.text({size().width() - (0.5 * unitsPerEm), size().height() - (0.8 * unitsPerEm)}, Qt::AlignRight,
                    boardNote_, style_.theme.muted, TextSize::Small);
    }
}

void Figure::paint(QPainter& painter) const {
    const QRectF whole({}, size());
    if (!settings_.transparent) {
        painter.fillRect(whole, style_.theme.card);
    }
    PainterCanvas canvas(painter, style_.typeface);
    if (board_) {
        paintBoard(canvas);
        return;
    }
    frame_->paintBackdrop(canvas);
    frame_->paintPatches(canvas);
    frame_->paintSeries(canvas);
    frame_->paintTickLabels(canvas);
    frame_->paintHeadings(canvas);
    paintMarks(canvas, *frame_);
}

}  // namespace nimscope
