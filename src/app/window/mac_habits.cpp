#include "app/window/mac_habits.h"

#include <QApplication>
#include <QFileOpenEvent>

#include "app/window/main_window.h"

namespace nimscope {
namespace {

// The Finder names a document in an event, and not on the command line.
class FinderListener final : public QObject {
public:
    explicit FinderListener(FileActions& files) : QObject(&files), files_(files) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        files_.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    FileActions& files_;
};

}  // namespace

void adoptMacHabits(MainWindow& window) {
    new FinderListener(window.files());

    // Qt would else guess each role from the item's translated text.
    for (QAction* action : window.findChildren<QAction*>()) {
        action->setMenuRole(QAction::NoRole);
    }
    window.findChild<QAction*>("about")->setMenuRole(QAction::AboutRole);
    window.findChild<QAction*>("quit")->setMenuRole(QAction::QuitRole);

    // To Qt on a Mac, Ctrl is the Command key and Meta is Control.
    for (const auto& [name, keys] : {std::pair("nextChapter", "Meta+Tab"),  // Command+Tab switches programs
                                     {"previousChapter", "Meta+Shift+Tab"},
                                     {"swapMover", "Meta+M"},   // Command+M minimises
                                     {"manual", "Ctrl+Alt+/"},  // Command+F1 mirrors the displays
                                     {"stepBack", "Ctrl+["},    // Option and an arrow move by a word
                                     {"stepForward", "Ctrl+]"}}) {
        window.findChild<QAction*>(name)->setShortcut(QKeySequence(keys));
    }
}

}  // namespace nimscope
