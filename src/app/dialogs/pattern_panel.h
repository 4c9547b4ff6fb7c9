#pragma once

#include <QDialog>
#include <memory>

#include "document/study.h"
#include "model/patterns/guess.h"

class QTextBrowser;

namespace nimscope {
namespace Ui {
class PatternPanel;
}

// Guesses a pattern in the values of the selected game, and checks the user's own guess. It stays open
// beside the window, and follows the position.
class PatternPanel : public QDialog {
    Q_OBJECT

public:
    PatternPanel(Study& study, QWidget* parent);
    ~PatternPanel() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    // Empty for the usual range. Throws Error.
    [[nodiscard]] std::optional<Count> last() const;
    void showError(QTextBrowser& place, const Error& error);
    void guess();
    void showGuess(const Guess& found);
    void check();
    void followKind();

    std::unique_ptr<Ui::PatternPanel> ui_;
    Study& study_;
    SharedRuleset ruleset_;   // null if no game of one count is on show
    SharedRuleset typedFor_;  // the range that was typed stays until another game is on show
    QStringList code_;        // of each pattern
    Count lastChecked_ = 0;
    BackgroundTask guessing_;
    BackgroundTask checking_;
};

}  // namespace nimscope
