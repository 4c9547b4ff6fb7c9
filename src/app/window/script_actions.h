#pragma once

#include <QWidget>

#include "document/study.h"

namespace nimscope {

// What the window does with a game of the user's own.
class ScriptActions : public QObject {
    Q_OBJECT

public:
    ScriptActions(Study& study, QWidget* window) : study_(study), window_(window) {}

    // Opens the rule editor, on a file if one is given.
    void editRules(const QString& path = {});
    // Opens it on the script of a game from the gallery.
    void editScript(const SharedRuleset& game);
    void showPatternPanel();

private:
    // Keeps the script in the chapter, and puts it on the board in the place of its older self.
    void use(const SharedRuleset& script);

    Study& study_;
    QWidget* window_;
    std::unique_ptr<QWidget> patternPanel_;
};

}  // namespace nimscope
