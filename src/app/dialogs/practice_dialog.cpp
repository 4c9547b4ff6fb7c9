#include <QDir>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "app/practice_of.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "model/games/registry.h"
#include "ui_practice_dialog.h"

namespace nimscope {
namespace {

// Exercises to do in the window, or a different sheet of them for each student of a class.
class PracticeDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::PracticeDialog)

public:
    PracticeDialog(Study& study, QWidget* parent) : TypingDialog(parent), task_(study.budget()) {
        ui_.setupUi(this);
        ui_.error->hide();
        ui_.buttons->button(QDialogButtonBox::Ok)->setText(tr("Start &practice"));
        listGames(study);
        ui_.count->setMaximum(PracticePlan::mostExercises);
        ui_.students->setMaximum(PracticePlan::mostSheets);
        ui_.seed->setMaximum(PracticePlan::largestSeed);
        ui_.seed->setValue(QRandomGenerator::global()->bounded(1000, 10'000));
        followGame();
        ui_.misere->setChecked(ui_.misere->isEnabled() && study.position().convention() == Convention::Misere);
        offerQuestions();
        connect(ui_.game, &QComboBox::currentIndexChanged, this, &PracticeDialog::followGame);
        connect(ui_.misere, &QCheckBox::toggled, this, &PracticeDialog::offerQuestions);
        connect(ui_.names, &QPlainTextEdit::textChanged, this, [this] {
            const auto names = static_cast<int>(namesIn(ui_.names->toPlainText()).size());
            ui_.students->setEnabled(names == 0);
            ui_.students->setValue(names > 0 ? names : ui_.students->value());
        });
        connect(ui_.saveSheets, &QPushButton::clicked, this, &PracticeDialog::saveSheets);
        connect(ui_.buttons, &QDialogButtonBox::accepted, this, &PracticeDialog::accept);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        notice_ = new Notice(this, {&task_});
    }

    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }

    void accept() override {
        ui_.error->hide();
        task_.runStaged(
            true, tr("Setting the exercises"), [plan = plan()](const Job& job) { return chaptersFor(plan, job); },
            [this](std::vector<Chapter> chapters) {
                chapters_ = std::move(chapters);
                QDialog::accept();
            },
            [this](const Error& error) { fail(asSentence(error.report())); });
    }

protected:
    // A number is not worth a question, but a list of names is.
    [[nodiscard]] bool holdsTyping() const override { return ui_.names->document()->isModified(); }

private:
    void offer(const std::vector<SharedRuleset>& games) {
        QStringList titles;
        for (const SharedRuleset& game : games) {
            if (game->description().plainValue) {
                return;
            }
            titles << toQString(game->description().title);
        }
        if (!games.empty() && std::ranges::count(games_, games) == 0) {
            games_.push_back(games);
            ui_.game->addItem(titles.join(" + "));
        }
    }

    // Those on the board come with their own parameters, and as a sum.
    void listGames(const Study& study) {
        constexpr std::size_t mostInSum = 3;
        for (const Scripts& games : {allRulesets(), study.document().scripts()}) {
            for (const SharedRuleset& game : games) {
                offer({game});
            }
        }
        offer({findRuleset("coins"), findRuleset("nim")});
        if (const std::vector<SharedRuleset>& shown = study.position().rulesets(); shown.size() <= mostInSum) {
            offer(shown);
            if (const auto listed = std::ranges::find(games_, shown); listed != games_.end()) {
                ui_.game->setCurrentIndex(static_cast<int>(listed - games_.begin()));
            }
        }
    }

    [[nodiscard]] std::vector<std::pair<QCheckBox*, Question>> questionBoxes() const {
        return {{ui_.whoWins, Question::WhoWins},     {ui_.findMove, Question::FindMove},
                {ui_.findValue, Question::FindValue}, {ui_.findEveryMove, Question::FindEveryMove},
                {ui_.markGraph, Question::MarkGraph}, {ui_.markHeaps, Question::MarkHeaps}};
    }

    [[nodiscard]] PracticePlan plan() const {
        PracticePlan made;
        made.games = games_[static_cast<std::size_t>(ui_.game->currentIndex())];
        made.difficulty = static_cast<unsigned>(ui_.difficulty->currentIndex()) + 1;
        made.seed = static_cast<std::uint64_t>(ui_.seed->value());
        made.count = static_cast<std::size_t>(ui_.count->value());
        made.convention = ui_.misere->isChecked() ? Convention::Misere : Convention::Normal;
        made.questions.clear();
        for (const auto& [box, question] : questionBoxes()) {
            if (box->isEnabled() && box->isChecked()) {
                made.questions.push_back(question);
            }
        }
        return made;
    }

    void followGame() {
        const std::vector<SharedRuleset> games = plan().games;
        const bool fixed = std::ranges::any_of(games, [](const SharedRuleset& game) {
            return game->as<Scored>() != nullptr || game->description().ownEnding;
        });
        const bool usual = games.front()->description().usualConvention == Convention::Misere;
        // A tick that came with a game goes with it.
        if (std::exchange(usuallyMisere_, usual) || usual || fixed) {
            ui_.misere->setChecked(usual);
        }
        ui_.misere->setEnabled(!fixed);
        offerQuestions();
    }

    void offerQuestions() {
        for (const auto& [box, question] : questionBoxes()) {
            std::optional<Message> why;
            try {
                why = whyNotAsked(plan(), question, Job::brief());
            } catch (const Error& error) {
                why = error.cause();
            } catch (const Cancelled&) {
                why.reset();  // setting the exercises will tell
            }
            box->setEnabled(!why);
            box->setChecked(box->isChecked() && !why);
            box->setToolTip(why ? asToolTip(asSentence(*why)) : QString());
        }
    }

    void fail(const QString& text) const {
        ui_.error->setText(text);
        ui_.error->show();
    }

    void saveSheets() {
        ui_.error->hide();
        const QStringList names = namesIn(ui_.names->toPlainText());
        task_.runStaged(
            true, tr("Setting the exercises"),
            [plan = plan(), title = ui_.title->text().trimmed(),
             students = names.empty() ? QStringList(ui_.students->value()) : names](const Job& job) {
                return classSheetsOf(plan, students, title, job);
            },
            [this](const Handout& sheets) { write(sheets); },
            [this](const Error& error) { fail(asSentence(error.report())); });
    }

    void write(const Handout& sheets) {
        const QString path = chooseFileToWrite(this, tr("Save the sheets"),
                                               QString(sheets.title).replace('/', ' ').left(60), "pdf", "PDF");
        if (path.isEmpty()) {
            return;
        }
        const QFileInfo file(path);
        const QString keyPath = file.dir().filePath(tr("%1 key").arg(file.completeBaseName()) + ".pdf");
        if (QFile::exists(keyPath) &&
            MessageBox(QMessageBox::Question,
                       tr("The key goes to %1, which exists already. Replace it?").arg(keyPath),
                       QMessageBox::Yes | QMessageBox::Cancel, this)
                    .exec() != QMessageBox::Yes) {
            return;
        }
        Handout key = sheets;
        key.kind = Handout::Kind::Key;
        const QPageSize page(QSettings().value("letterPaper").toBool() ? QPageSize::Letter : QPageSize::A4);
        task_.startStaged(
            tr("Writing the PDFs"),
            [files = std::map<QString, Content>{{path, handoutPdf(sheets, page)},
                                                {keyPath, handoutPdf(key, page)}}](const Job& job) {
                // Both are drawn before either is written, so that Cancel leaves no key beside other sheets.
                std::map<QString, Content> drawn;
                for (const auto& [name, content] : files) {
                    drawn[name] = contentOf(bytesOfContent(content, job));
                }
                for (const auto& entry : drawn) {
                    within(entry.first.toStdString(), [&] { writeFile(entry.first, entry.second); });
                }
            },
            [this, file, keyPath] {
                ui_.names->document()->setModified(false);
                notice_->say(
                    tr("Saved as %1, with the key as %2.").arg(file.fileName(), QFileInfo(keyPath).fileName()));
            },
            [this](const Error& error) { fail(asSentence(error.report())); });
    }

    Ui::PracticeDialog ui_;
    std::vector<std::vector<SharedRuleset>> games_;
    bool usuallyMisere_ = false;
    std::vector<Chapter> chapters_;
    Notice* notice_;
    BackgroundTask task_;
};

}  // namespace

std::vector<Chapter> askForPractice(Study& study, QWidget* parent) {
    PracticeDialog dialog(study, parent);
    dialog.exec();
    return dialog.chapters();
}

}  // namespace nimscope
