#include "figures/export/panel.h"

#include <QRegularExpression>

#include "common/wording.h"
#include "model/solve/proofs.h"

namespace nimscope {
namespace {

void checkDrawable(const PanelOrder& order) {
    if (canDraw(order.name, order.name == lineFigure ? order.subject.start : order.subject.position)) {
        return;
    }
    if (findChartKind(order.name) == nullptr) {
        throw badInput(phrase("Figure", "the board is empty"));
    }
    const Message lack =
        phrase("Figure", "no game in this position has the figure \"%1\"").with(userText(order.name.toStdString()));
    const ChartKind* other = chartKindFor(order.subject.position, {});
    throw badInput(other == nullptr
                       ? lack
                       : phrase("Figure", "%1; try \"%2\"").with(lack, userText(other->name.toStdString())));
}

// A board needs only its winning moves, so it can do without the value.
Analysis analysisFor(const PanelOrder& order, const Job& job) {
    const auto start = std::chrono::steady_clock::now();
    try {
        return Analysis(order.subject.position, job);
    } catch (const Error& failure) {
        if (order.name != boardFigure) {
            throw;
        }
        std::optional<Analysis> proved =
            proveAfter(failure, start, order.subject.position, order.subject.mover, job);
        if (!proved) {
            throw;
        }
        return std::move(*proved);
    }
}

}  // namespace

QStringList figureNames() {
    QStringList names{boardFigure};
    for (const ChartKind& kind : chartKinds()) {
        names << kind.name;
    }
    return names << graphFigure << lineFigure;
}

QString labelOfFigure(const QString& name) {
    if (const ChartKind* kind = findChartKind(name)) {
        return kind->label();
    }
    if (name == graphFigure) {
        return toQString(phrase("Figure", "Game graph"));
    }
    return toQString(name == lineFigure ? phrase("Figure", "Line of play") : phrase("Figure", "Board"));
}

bool canDraw(const QString& name, const Position& position) {
    const ChartKind* kind = findChartKind(name);
    return kind != nullptr ? (kind->standsAlone && position.hasValues()) || kind->suitsAny(position)
                           : !position.empty();
}

PanelDefaults defaultsOf(const PanelOrder& order) {
    checkDrawable(order);
    if (findChartKind(order.name) != nullptr) {
        return chartDefaultsOf(order);
    }
    if (order.name == boardFigure) {
        const Range cells{0, static_cast<std::int64_t>(order.subject.position.cellCount()) - 1};
        return {.x = cells, .xBounds = cells};
    }
    if (const std::int64_t moves = std::ssize(order.subject.moves); order.name == lineFigure && moves > 0) {
        return {.x = Range{0, std::min(moves, mostBoardsInLine - 1)}, .xBounds = {0, moves}};
    }
    return {};
}

std::unique_ptr<Panel> makePanel(PanelOrder order, const Job& job) {
    checkDrawable(order);
    const ChartKind* kind = findChartKind(order.name);
    if (kind != nullptr && order.subject.analysis && !order.subject.analysis->isWhole()) {
        order.subject.analysis = nullptr;
    }
    if (!order.subject.analysis && (kind != nullptr ? !kind->surveysGame : order.name == boardFigure)) {
        order.subject.analysis = std::make_shared<const Analysis>(analysisFor(order, job));
    }
    return (kind != nullptr ? makeChartPanel : makeDrawingPanel)(order, job);
}

Scene sceneFor(const PanelOrder& order) {
    const auto& [name, subject, settings] = order;
    Scene scene;
    scene.position = subject.position;
    scene.mover = subject.mover;
    scene.charted = settings.component;
    scene.sequenceOptions = settings.sequence;
    if (const std::shared_ptr<const Analysis>& analysis = subject.analysis) {
        if (analysis->isWhole()) {
            scene.thermograph = {analysis, &analysis->thermograph()};
            scene.value = analysis->value();
        }
        const SumMoveSet& winning = analysis->winning(subject.mover);
        if (winning.count() > 0 && settings.showsMarks()) {
            scene.move = settings.move && winning.contains(*settings.move) ? *settings.move : winning.at(0);
        }
        scene.analysis = settings.showsMarks() ? analysis : nullptr;
    }
    return scene;
}

std::vector<Scene::Played> playedIn(const FigureSubject& subject, std::size_t count, const Position& reached) {
    std::vector<Scene::Played> played;
    // A game that vanishes renumbers the others, and the older moves with them.
    while (reached.components().size() == subject.start.components().size() && count-- > 0) {
        played.push_back({subject.moves[count], count % 2 == 0 ? subject.first : opponent(subject.first)});
    }
    return played;
}

Label labelOr(const std::optional<QString>& typed, bool math, const Label& usual) {
    // Control codes have no glyph, and XML forbids them.
    static const QRegularExpression controls("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{fffe}\\x{ffff}]");
    if (!typed && usual.hasMath()) {
        return usual;
    }
    const QString text = typed.value_or(usual.typed()).replace(controls, " ");
    return typed && math ? Label::withMath(text) : Label(text);
}

Error tooSmall() {
    return badInput(phrase(
        "Figure", "the figure is too small for its text; make it larger, or make the font or the title smaller"));
}

}  // namespace nimscope
