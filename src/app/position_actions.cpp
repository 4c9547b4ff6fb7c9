#include "app/position_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

#include "model/game/edits.h"
#include "model/rulesets/registry.h"
#include "model/text/notation.h"
#include "model/text/value_text.h"
#include "wording/wording.h"

namespace nimscope {

PositionActions::PositionActions(Study& study, BackgroundTask& task, QObject* parent)
    : QObject(parent), study_(study), task_(task), random_(QRandomGenerator::global()->generate64()) {}

void PositionActions::addGame(const SharedRuleset& ruleset) {
    const std::size_t slot = study_.position().cellCount();
    State state = ruleset->description().example;
    if (slot > 0 && ruleset->shape() != Shape::Token) {
        state.resize(ruleset->shape() == Shape::Bags
                         ? 2
                         : std::min<std::size_t>(state.size(), 4));  // the sum should stay in view
    }
    if (study_.edit({tr("Add a game")}, [&] { return withComponent(study_.position(), {ruleset, state}); })) {
        study_.selectCell(study_.position().cellAt(slot));
    }
}

void PositionActions::randomise() {
    std::vector<SharedRuleset> rulesets = study_.position().rulesets();
    if (rulesets.empty()) {
        rulesets = {allRulesets().front()};
    }
    study_.edit({tr("Random position")},
                [&] { return randomPosition(rulesets, random_, rulesets.size() == 1 ? 3 : 1); });
}

void PositionActions::clear() {
    study_.edit({tr("Clear the board")}, [] { return Position(); });
}

void PositionActions::copy(std::function<std::string()> spell) {
    task_.run(
        isLight(study_.position()), tr("Copying"),
        [spell = std::move(spell)](const Job&) { return QString::fromStdString(spell()); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); },
        [this](const Error& error) { emit study_.refused(toQString(error.report())); });
}

void PositionActions::copyPosition() {
    copy([position = study_.position()] { return toText(position); });
}

void PositionActions::copyValue() {
    if (study_.analysis()) {
        copy([analysis = study_.analysis()] { return toText(analysis->value()); });
    }
}

void PositionActions::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        emit study_.refused(tr("The clipboard holds no text."));
        return;
    }
    task_.run(
        text.size() < 100'000, tr("Reading the pasted position"),
        [text](const Job& job) { return parsePosition(text.toStdString(), job); },
        [this, chapter = study_.document().currentIndex()](const Position& position) {
            study_.document().setCurrentIndex(chapter);
            study_.edit({tr("Paste a position")}, [&] { return position; });
        },
        [this, text](const Error& error) { emit pasteRejected(text, error); });
}

}  // namespace nimscope
