#include "app/dialogs/dialogs.h"
#include "app/dialogs/pattern_page.h"
#include "app/widgets/form.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "ui_pattern_panel.h"

namespace nimscope {
namespace {

// With its parameters open, a script is the same subject whichever of them the board has.
bool isSame(const Subject& one, const Subject& other) {
    const Description& game = one.ruleset()->description();
    const Description& second = other.ruleset()->description();
    return one.convention() == other.convention() && one.isOpen() == other.isOpen() &&
           (one.isOpen() ? game.name == second.name && game.script == second.script
                         : one.ruleset() == other.ruleset());
}

// Guesses a pattern in the selected game, checks the user's own guess, and lists the game's positions. It stays
// open beside the window, and follows the position.
class PatternPanel final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::PatternPanel)

public:
    PatternPanel(Study& study, QWidget* parent) : QDialog(parent), study_(study) {
        ui_.setupUi(this);
        ui_.tabs->addTab({});
        ui_.tabs->addTab({});
        nameTabs();
        notice_ = new Notice(this, {&guessing_, &checking_, &listing_, &fetching_});
        onLanguageChange(this, [this] {
            ui_.retranslateUi(this);
            nameTabs();
            restart();
        });
        study.onSceneChange(this, &PatternPanel::follow);
        connect(ui_.run, &QPushButton::clicked, this, &PatternPanel::run);
        connect(ui_.ranges, &QLineEdit::returnPressed, this, &PatternPanel::run);
        connect(ui_.allParameters, &QCheckBox::toggled, this, &PatternPanel::follow);
        connect(ui_.tabs, &QTabBar::currentChanged, this, &PatternPanel::showPage);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { restart(); }

    void hideEvent(QHideEvent* /*event*/) override {
        for (BackgroundTask* task : {&guessing_, &checking_, &listing_, &fetching_}) {
            task->abandon();
        }
    }

private:
    struct Tab {
        PatternPage* page = nullptr;         // made when first wanted
        std::optional<QString> ranFor = {};  // the line of ranges, once it has been run on this subject
    };

    void nameTabs() {
        ui_.tabs->setTabText(0, tr("R&ule"));
        ui_.tabs->setTabText(1, tr("&Table"));
    }

    void restart() {
        subject_.reset();
        reason_.clear();
        follow();
    }

    // Null if there is none.
    [[nodiscard]] SharedRuleset gameOnShow() const {
        Scene scene;
        scene.position = study_.position();
        scene.selected = study_.selectedCell();
        const std::size_t component = componentToChart(scene, Subject::canBe);
        return component < scene.position.components().size() ? scene.position[component].ruleset : nullptr;
    }

    void follow() {
        if (!isVisible()) {
            return;
        }
        const SharedRuleset game = study_.shows(Reveal::Values) ? gameOnShow() : nullptr;
        std::optional<Subject> subject;
        QString reason =
            study_.shows(Reveal::Values)
                ? tr("Put a game of your own on the board, or one whose state is one count, such as a heap game.")
                : tr("The answers are hidden.");
        try {
            if (game) {
                subject.emplace(game, ui_.allParameters->isChecked(), study_.position().convention());
            }
        } catch (const Error& error) {
            reason = asSentence(error.report());
        }
        if (subject ? subject_ && isSame(*subject, *subject_) : !subject_ && reason == reason_) {
            return;
        }
        subject_ = std::move(subject);
        reason_ = reason;
        takeSubject();
    }

    void takeSubject() {
        QStringList parameters;
        QString name;
        if (subject_) {
            const Description& game = subject_->ruleset()->description();
            std::ranges::transform(subject_->parameterNames(), std::back_inserter(parameters),
                                   QString::fromStdString);
            name = subject_->isOpen()
                       ? QString("%1[%2]").arg(QString::fromStdString(game.name), parameters.join(','))
                       : toQString(game.title);
            name = subject_->convention() == Convention::Misere ? tr("%1, misère").arg(name) : name;
            if (const std::pair now(game.name, subject_->variables()); std::exchange(typedFor_, now) != now) {
                ui_.ranges->clear();
            }
        }
        ui_.game->setText(name);
        ui_.allParameters->setText(tr("For &all %1").arg(parameters.join(", ")));
        ui_.allParameters->setVisible(!parameters.empty());
        ui_.run->setEnabled(subject_.has_value());
        ui_.ranges->setEnabled(subject_.has_value());
        for (Tab& tab : tabs_) {
            tab.ranFor.reset();
            if (tab.page != nullptr) {
                prepare(*tab.page);
            }
        }
        showPage();
    }

    void prepare(PatternPage& page) const { subject_ ? page.setSubject(*subject_) : page.showReason(reason_); }

    [[nodiscard]] Tab& currentTab() { return tabs_.at(ui_.tabs->currentIndex()); }

    void showPage() {
        const bool guesses = ui_.tabs->currentIndex() == 0;
        Tab& tab = currentTab();
        if (tab.page == nullptr) {
            const auto asker = [this] { return PatternQuery(subject_.value(), ui_.ranges->text()); };
            tab.page = guesses ? makeGuessPage(study_, guessing_, checking_, asker, this)
                               : makeListingPage(study_, listing_, fetching_, asker, this);
            ui_.pages->addWidget(tab.page);
            connect(tab.page, &PatternPage::announced, notice_, &Notice::say);
            connect(tab.page, &PatternPage::usualRangesChanged, this, &PatternPanel::showUsualRanges);
            prepare(*tab.page);
        }
        ui_.pages->setCurrentWidget(tab.page);
        ui_.run->setText(guesses ? tr("&Guess") : tr("&List"));
        showUsualRanges();
        if (tab.ranFor != ui_.ranges->text()) {
            run();
        }
    }

    void showUsualRanges() {
        const PatternPage* page = currentTab().page;
        ui_.ranges->setPlaceholderText(subject_ && page != nullptr ? page->usualRanges(*subject_) : QString());
    }

    void run() {
        if (subject_) {
            currentTab().ranFor = ui_.ranges->text();
            currentTab().page->run();
        }
    }

    Ui::PatternPanel ui_;
    Study& study_;
    Notice* notice_ = nullptr;
    std::array<Tab, 2> tabs_;
    std::optional<Subject> subject_;
    QString reason_;  // why there is none
    // The ranges that were typed stay until the game has another name, or other variables.
    std::pair<std::string, std::vector<std::string>> typedFor_;
    BackgroundTask guessing_{study_.budget()};
    BackgroundTask checking_{study_.budget()};
    BackgroundTask listing_{study_.budget()};
    BackgroundTask fetching_{study_.budget()};
};

}  // namespace

std::unique_ptr<QWidget> makePatternPanel(Study& study, QWidget* parent) {
    return std::make_unique<PatternPanel>(study, parent);
}

}  // namespace nimscope
