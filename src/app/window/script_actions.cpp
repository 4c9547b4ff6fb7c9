#include "app/window/script_actions.h"

#include "app/dialogs/dialogs.h"
#include "app/dialogs/rule_editor.h"

namespace nimscope {

void ScriptActions::editRules(const QString& path) {
    RuleEditor editor(study_.document().scripts(), study_.budget(), window_);
    editor.openFile(path);
    if (editor.exec() == QDialog::Accepted) {
        use(editor.ruleset());
    }
}

void ScriptActions::use(const SharedRuleset& script) {
    Document& document = study_.document();
    // The rules belong to the chapter that plays by them, which may not be the one in view.
    const auto plays = [&](const Chapter& chapter) {
        return std::ranges::any_of(chapter.history.start().rulesets(), [&](const SharedRuleset& ruleset) {
            return ruleset->description().name == script->description().name;
        });
    };
    if (!plays(document.current())) {
        document.setCurrentIndex(std::ranges::find_if(document.chapters(), plays) - document.chapters().begin());
    }
    Scripts scripts{script};
    addScripts(scripts, document.current().allScripts());
    std::vector<Component> components = document.current().history.start().components();
    bool onBoard = false;
    for (Component& component : components) {
        if (component.ruleset->description().name == script->description().name) {
            const bool fits =
                component.ruleset->description().script && component.board().width() == script->board().width();
            component = {script, fits ? *component.state : script->description().example, component.negated};
            onBoard = true;
        }
    }
    const Edit edit{tr("Change the rules")};
    if (!onBoard && !components.empty()) {
        // The board holds other work, which stays as it is.
        Chapter chapter;
        chapter.title = QString::fromStdString(script->description().name);
        chapter.history = History(Position({Component(script, script->description().example)}), Player::Left);
        chapter.scripts = {script};
        study_.attempt([&] { document.insertChapters(document.currentIndex() + 1, {chapter}, edit); });
        return;
    }
    if (!onBoard) {
        components.emplace_back(script, script->description().example);
    }
    document.undoStack()->beginMacro(edit.name);
    document.setField(&Chapter::scripts, scripts, edit);
    study_.edit(edit, [&] { return Position(components, study_.position().convention()); });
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
