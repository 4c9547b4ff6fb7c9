#include "app/window/script_actions.h"

#include "app/dialogs/dialogs.h"
#include "app/dialogs/rule_editor.h"
#include "model/games/impartial.h"
#include "model/scripts/scripted_game.h"

namespace nimscope {
namespace {

// Returns the script with the parameters of its older self, as far as it still has those.
SharedRuleset withParametersOf(const ScriptedGame& old, const SharedRuleset& script) {
    const ScriptedGame& game = *script->as<ScriptedGame>();
    const std::vector<std::string>& oldNames = old.signature().parameters;
    const std::vector<std::string>& names = game.signature().parameters;
    Items parameters = game.parameters();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto same = std::ranges::find(oldNames, names[index]); same != oldNames.end()) {
            parameters[index] = old.parameters()[same - oldNames.begin()];
        } else if (names.size() == oldNames.size()) {
            parameters[index] = old.parameters()[index];
        }
    }
    // This runs the script's top level, which has just had as long in the editor.
    const Job job({}, {}, {.scriptTime = std::chrono::seconds(2)});
    const JobScope scope(job);
    try {
        return game.withParameters(parameters);
    } catch (const Error&) {
        return script;
    }
}

// Returns the old game's state, if that is one of the new game too.
std::optional<State> stateIn(const Scripted& board, const Component& old) {
    const auto& oldBoard = old.boardAs<Scripted>();
    const StateType& type = board.type();
    const StateType& oldType = oldBoard.type();
    if (type.isList()
            ? !oldType.isList()
            : type.kind != oldType.kind || (type.isCounts() && type.names.size() != oldType.names.size())) {
        return std::nullopt;
    }
    State state;
    try {
        for (StateView rest = *old.state; !rest.empty(); rest = rest.subspan(oldBoard.cellOf(rest, 0).size())) {
            const Item lead = board.setup().scored ? oldBoard.leadOf(rest, 0) : 0;
            std::ranges::copy(board.cellWith(oldBoard.itemsOf(rest, 0), lead), std::back_inserter(state));
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return state;
}

Component renewed(const Component& old, const SharedRuleset& script) {
    if (const SharedRuleset& inner = old.ruleset->description().inner) {
        Component game = renewed({inner, *old.state, old.negated}, script);
        game.ruleset = impartialOf(game.ruleset);
        return game;
    }
    const auto* oldScript = old.ruleset->as<ScriptedGame>();
    if (oldScript == nullptr) {
        return {script, script->description().example, old.negated};
    }
    const SharedRuleset game = withParametersOf(*oldScript, script);
    return {game, stateIn(static_cast<const Scripted&>(game->board()), old).value_or(game->description().example),
            old.negated};
}

// The user's choice of ending stays, unless the rules have changed theirs, or are now won on points.
Position withGames(const Position& before, const std::vector<Component>& games) {
    const Convention usual = usualConventionOf(games);
    const bool scored =
        std::ranges::any_of(games, [](const Component& game) { return game.ruleset->as<Scored>() != nullptr; });
    return Position(games, scored || usual != usualConventionOf(before.components()) ? usual : before.convention());
}

}  // namespace

void ScriptActions::editRules(const QString& path) {
    RuleEditor editor(study_.document().scripts(), study_.budget(), window_);
    editor.openFile(path);
    if (editor.exec() == QDialog::Accepted) {
        use(editor.ruleset());
    }
}

void ScriptActions::editScript(const SharedRuleset& game) {
    Scripts scripts{game};
    addScripts(scripts, study_.document().scripts());
    RuleEditor editor(scripts, study_.budget(), window_);
    if (editor.exec() == QDialog::Accepted) {
        use(editor.ruleset());
    }
}

void ScriptActions::use(const SharedRuleset& script) {
    Document& document = study_.document();
    // The rules belong to the chapter that plays by them, which may not be the one in view.
    const auto plays = [&](const Chapter& chapter) {
        return std::ranges::any_of(chapter.history.start().rulesets(), [&](const SharedRuleset& ruleset) {
            return innermost(ruleset)->description().name == script->description().name;
        });
    };
    if (!plays(document.current())) {
        document.setCurrentIndex(std::ranges::find_if(document.chapters(), plays) - document.chapters().begin());
    }
    Scripts scripts{script};
    addScripts(scripts, document.current().allScripts());
    const Position before = document.current().history.start();
    std::vector<Component> components = before.components();
    bool onBoard = false;
    for (Component& component : components) {
        if (innermost(component.ruleset)->description().name == script->description().name) {
            try {
                component = renewed(component, script);
            } catch (const Error&) {
                // The new rules have no impartial version, and must not be lost for that.
                component = renewed({innermost(component.ruleset), *component.state, component.negated}, script);
            }
            onBoard = true;
        }
    }
    const Component example(script, script->description().example);
    const Edit edit{tr("Change the rules")};
    if (!onBoard && !components.empty()) {
        // The board holds other work, which stays as it is.
        Chapter chapter;
        chapter.title = QString::fromStdString(script->description().name);
        chapter.history = History(withGames({}, {example}), Player::Left);
        chapter.scripts = {script};
        study_.attempt([&] { document.insertChapters(document.currentIndex() + 1, {chapter}, edit); });
        return;
    }
    if (!onBoard) {
        components.push_back(example);
    }
    document.undoStack()->beginMacro(edit.name);
    document.setField(&Chapter::scripts, scripts, edit);
    study_.edit(edit, [&] { return withGames(before, components); });
    document.undoStack()->endMacro();
}

void ScriptActions::showPatternPanel() {
    if (!patternPanel_) {
        patternPanel_ = makePatternPanel(study_, window_);
        // On the left, so that a lesson's notes stay in view.
        patternPanel_->move(window_->mapToGlobal(QPoint(12, 60)));
    }
    patternPanel_->show();
    patternPanel_->raise();
    patternPanel_->activateWindow();
}

}  // namespace nimscope
