#include <QClipboard>
#include <QGuiApplication>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/widgets/form.h"
#include "app/window/appearance.h"
#include "app/window/notice.h"
#include "common/files.h"
#include "common/wording.h"
#include "figures/charts/chart.h"
#include "model/patterns/check.h"
#include "model/patterns/guess.h"
#include "model/support/unicode.h"
#include "ui_pattern_panel.h"

namespace nimscope {
namespace {

bool hasTable(const Ruleset& ruleset) { return ruleset.description().tableStart.has_value(); }

QString paragraphOf(const QString& text, bool bold = false) {
    return QString(bold ? "<p><b>%1</b></p>" : "<p>%1</p>").arg(text.toHtmlEscaped());
}

// Guesses a pattern in the values of the selected game, and checks the user's own guess. It stays open
// beside the window, and follows the position.
class PatternPanel final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::PatternPanel)

public:
    PatternPanel(Study& study, QWidget* parent) : QDialog(parent), study_(study) {
        ui_.setupUi(this);
        auto* notice = new Notice(this, {&guessing_, &checking_});
        for (QTextBrowser* text : {ui_.patterns, ui_.verdict}) {
            text->document()->setDocumentMargin(10);
            text->document()->setDefaultStyleSheet(
                "p { margin-top: 0; margin-bottom: 4px; } pre { font-family: 'DejaVu Sans Mono', monospace; }");
        }
        onLanguageChange(this, [this] {
            ui_.retranslateUi(this);
            followKind();
            ruleset_.reset();
            follow();
        });
        ui_.verdict->hide();
        connect(ui_.verdict, &QTextBrowser::textChanged, this,
                [this] { ui_.verdict->setVisible(!ui_.verdict->document()->isEmpty()); });
        study.onSceneChange(this, &PatternPanel::follow);
        connect(ui_.guess, &QPushButton::clicked, this, &PatternPanel::guess);
        connect(ui_.last, &QLineEdit::returnPressed, this, &PatternPanel::guess);
        connect(ui_.check, &QPushButton::clicked, this, &PatternPanel::check);
        connect(ui_.claim, &QLineEdit::returnPressed, this, &PatternPanel::check);
        connect(ui_.kind, &QComboBox::currentIndexChanged, this, &PatternPanel::followKind);
        connect(ui_.browse, &QPushButton::clicked, this, [this] {
            if (const QString path = chooseFileToRead(this, tr("A file of values"), tr("All files (*)"));
                !path.isEmpty()) {
                ui_.claim->setText(path);
                check();
            }
        });
        connect(ui_.patterns, &QTextBrowser::anchorClicked, this, [this, notice](const QUrl& link) {
            if (link.fragment() == "more") {
                study_.allowMore();
                guess();
                return;
            }
            QGuiApplication::clipboard()->setText(code_.value(link.fragment().toInt()));
            notice->say(tr("The code is copied."));
        });
        ui_.verdict->setOpenLinks(false);
        connect(ui_.verdict, &QTextBrowser::anchorClicked, this, [this] {
            study_.allowMore();
            check();
        });
        followKind();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        ruleset_.reset();
        follow();
    }

    void hideEvent(QHideEvent* /*event*/) override {
        guessing_.abandon();
        checking_.abandon();
    }

private:
    void follow() {
        if (!isVisible()) {
            return;
        }
        Scene scene;
        scene.position = study_.position();
        scene.selected = study_.selectedCell();
        const std::size_t component = componentToChart(scene, hasTable);
        const bool offered = component < scene.position.components().size() && study_.shows(Reveal::Values);
        const SharedRuleset before = std::exchange(ruleset_, offered ? scene.position[component].ruleset : nullptr);
        ui_.guess->setEnabled(offered);
        ui_.check->setEnabled(offered);
        if (offered && before == ruleset_) {
            return;
        }
        checking_.abandon();
        guessing_.abandon();
        ui_.verdict->clear();
        if (offered && std::exchange(typedFor_, ruleset_) != ruleset_) {
            ui_.last->clear();
        }
        ui_.game->setText(offered ? toQString(ruleset_->description().title) : QString());
        ui_.patterns->setPlainText(
            study_.shows(Reveal::Values)
                ? tr("Put a game whose state is one count on the board, such as a heap game.")
                : tr("The answers are hidden."));
        guess();
    }

    // Empty for the usual range. Throws Error.
    [[nodiscard]] std::optional<Count> last() const {
        const std::string text = ui_.last->text().trimmed().toStdString();
        return text.empty() ? std::nullopt : std::optional(parseCount(text));
    }

    void showError(QTextBrowser& place, const Error& error) {
        const QString more = QString("<p><a href='#more'>%1</a></p>").arg(tr("Allow more time and memory"));
        place.setHtml(QString("<p style='color: %1'>%2</p>")
                          .arg(currentTheme().error.name(), asSentence(error.report()).toHtmlEscaped()) +
                      (error.kind() == Error::Kind::Budget ? more : QString()));
    }

    void guess() {
        if (!ruleset_) {
            return;
        }
        const auto fail = [this](const Error& error) { showError(*ui_.patterns, error); };
        ui_.patterns->clear();
        try {
            guessing_.start(
                tr("Looking for a pattern"),
                [ruleset = ruleset_, last = last()](const Job& job) {
                    return nimscope::guess(*ruleset, last, job);
                },
                [this](const Guess& found) { showGuess(found); }, fail);
        } catch (const Error& error) {
            fail(error);
        }
    }

    void showGuess(const Guess& found) {
        lastChecked_ = found.lastChecked;
        ui_.last->setPlaceholderText(QString::number(found.lastChecked));
        code_.clear();
        QString html = found.patterns.empty() ? paragraphOf(toQString(found.standingOf(nullptr))) : QString();
        for (const Pattern& pattern : found.patterns) {
            for (const Message& line : pattern.words) {
                html += paragraphOf(toQString(line), true);
            }
            code_ << QString::fromStdString(pattern.cpp);
            html +=
                QString("<p>%1 <a href='#%2'>%3</a></p><pre>%4</pre>")
                    .arg(toQString(found.standingOf(&pattern)).toHtmlEscaped(), QString::number(code_.size() - 1),
                         tr("Copy the C++"), code_.back().left(3000).toHtmlEscaped());
        }
        ui_.patterns->setHtml(html);
    }

    void check() {
        if (!ruleset_ || ui_.claim->text().trimmed().isEmpty()) {
            return;
        }
        const auto fail = [this](const Error& error) { showError(*ui_.verdict, error); };
        const auto show = [this](const CheckReport& verdict) {
            QString html;
            for (const Message& line : verdict.words()) {
                html += paragraphOf(toQString(line), html.isEmpty());
            }
            ui_.verdict->setHtml(verdict.remark ? paragraphOf(asSentence(*verdict.remark), false) + html : html);
        };
        ui_.verdict->clear();
        try {
            const auto kind = static_cast<Claim::Kind>(ui_.kind->currentIndex());
            const std::optional<Count> to =
                kind == Claim::Kind::Values ? last() : last().value_or(std::max<Count>(lastChecked_, 255));
            checking_.start(
                tr("Checking"),
                [ruleset = ruleset_, kind, text = ui_.claim->text(), to](const Job& job) {
                    return nimscope::check(
                        ruleset,
                        {kind, kind == Claim::Kind::Values ? decodeText(readFile(text, job)) : text.toStdString()},
                        {}, to, job);
                },
                show, fail);
        } catch (const Error& error) {
            fail(error);
        }
    }

    void followKind() {
        const auto kind = static_cast<Claim::Kind>(ui_.kind->currentIndex());
        ui_.claim->setPlaceholderText(std::array{tr("a Lua expression, such as n % 3"),
                                                 tr("a Lua condition, such as n & (n + 1) == 0"),
                                                 tr("the file's path")}[static_cast<std::size_t>(kind)]);
        ui_.browse->setVisible(kind == Claim::Kind::Values);
    }

    Ui::PatternPanel ui_;
    Study& study_;
    SharedRuleset ruleset_;   // null if no game of one count is on show
    SharedRuleset typedFor_;  // the range that was typed stays until another game is on show
    QStringList code_;        // of each pattern
    Count lastChecked_ = 0;
    BackgroundTask guessing_{study_.budget()};
    BackgroundTask checking_{study_.budget()};
};

}  // namespace

std::unique_ptr<QWidget> makePatternPanel(Study& study, QWidget* parent) {
    return std::make_unique<PatternPanel>(study, parent);
}

}  // namespace nimscope
