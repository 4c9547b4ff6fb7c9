#include "app/window/position_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

#include "common/wording.h"
#include "document/catalogue.h"
#include "document/examples.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

std::string exactValueOf(const Analysis& analysis) {
    const Verdict& verdict = analysis.verdict();
    if (verdict.value) {
        return toText(analysis.value());
    }
    if (!verdict.loopyValue && !verdict.genus) {
        throw badInput(phrase("Verdict", "This position has no value to copy."));
    }
    return verdict.loopyValue ? *verdict.loopyValue : *verdict.genus;
}

}  // namespace

PositionActions::PositionActions(Study& study, BackgroundTask& task, QObject* parent)
    : QObject(parent), study_(study), task_(task), random_(QRandomGenerator::global()->generate64()) {}

void PositionActions::addGame(const CatalogueEntry& entry) {
    const std::size_t slot = study_.position().cellCount();
    const auto add = [&] {
        Position sum = study_.position();
        for (const Component& game : entry.position.components()) {
            State state = *game.state;
            if (const BoardKind& board = game.board(); entry.game && slot > 0 && board.width() > 0) {
                // The sum should stay in view.
                state.resize(board.isTermPerCell() ? board.width() : std::min<std::size_t>(state.size(), 4));
            }
            sum = withComponent(sum, {game.ruleset, std::move(state)});
        }
        return entry.position.convention() == Convention::Normal ? sum
                                                                 : withConvention(sum, entry.position.convention());
    };
    if (study_.edit({tr("Add a game")}, add)) {
        // Its end first, so that all of it comes into view.
        study_.selectCell(study_.position().cellAt(study_.position().cellCount() - 1));
        study_.selectCell(study_.position().cellAt(slot));
    }
}

void PositionActions::openGame(const CatalogueEntry& entry) {
    Document& document = study_.document();
    study_.attempt([&] {
        document.insertChapters(document.currentIndex() + 1, {chapterOf(toQString(entry.title), entry.position)},
                                {tr("Add a game")});
    });
}

void PositionActions::randomise() {
    std::vector<SharedRuleset> rulesets = study_.position().rulesets();
    if (rulesets.empty()) {
        rulesets = {allRulesets().front()};
    }
    study_.edit({tr("Random position")}, [&] {
        const bool normal = study_.position().convention() == Convention::Normal;
        return withConvention(
            randomPosition(rulesets, random_, rulesets.size() > 1 ? 1 : 2 + static_cast<unsigned>(normal)),
            study_.position().convention());
    });
}

void PositionActions::clear() {
    study_.edit({tr("Clear the board")}, [] { return Position(); });
}

void PositionActions::copy(std::function<std::string()> spell) {
    task_.run(
        study_.position().isLight(), tr("Copying"),
        [spell = std::move(spell)](const Job&) { return QString::fromStdString(spell()); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); },
        [this](const Error& error) { emit study_.announced(toQString(error.report())); });
}

void PositionActions::copyPosition() {
    copy([position = study_.position()] { return toText(position); });
}

void PositionActions::copyValueAsLatex() {
    if (study_.analysis()) {
        copy([analysis = study_.analysis()] { return toLatex(exactValueOf(*analysis)); });
    }
}

void PositionActions::copyValue() {
    if (study_.analysis()) {
        copy([analysis = study_.analysis()] { return exactValueOf(*analysis); });
    }
}

}  // namespace nimscope
