#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QSettings>

#include "app/dialogs/pattern_page.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/widgets/form.h"
#include "app/window/appearance.h"
#include "common/files.h"
#include "common/wording.h"
#include "model/patterns/check.h"
#include "model/patterns/guess.h"
#include "model/support/unicode.h"
#include "ui_guess_page.h"

namespace nimscope {
namespace {

struct Language {
    const char* name;
    std::string Pattern::* code;
};
constexpr std::array languages{Language{"C++", &Pattern::cpp}, Language{"Python", &Pattern::python},
                               Language{"Lua", &Pattern::lua}};
constexpr const char* languageKey = "patterns/language";
constexpr std::size_t usualCases = 4096;

QString paragraphOf(const QString& text, bool bold = false) {
    return QString(bold ? "<p><b>%1</b></p>" : "<p>%1</p>").arg(text.toHtmlEscaped());
}

QString linkTo(const QString& fragment, const QString& text) {
    return QString("<a href='#%1'>%2</a>").arg(fragment, text.toHtmlEscaped());
}

// Rows of a table are quicker to check, and are all that a file of values can be compared with.
CheckReport checkClaim(const PatternQuery& query, Claim::Kind kind, const QString& text, Count usualLast,
                       const Job& job) {
    const Subject& subject = query.subject;
    if (kind == Claim::Kind::Values) {
        const Ranges ranges(subject, query.settingsWithLast(), 0);
        const bool bounded = !ranges.given.empty();
        return check(subject.ruleset(), {kind, decodeText(readFile(text, job))},
                     query.settings.empty() ? std::nullopt : std::optional(ranges.counts[0].from),
                     bounded ? std::optional(ranges.counts[0].to) : std::nullopt, job);
    }
    const Claim claim{kind, text.toStdString()};
    const bool byRows = subject.isTable() && subject.convention() == Convention::Normal && query.settings.empty() &&
                        kind != Claim::Kind::FirstWins && (query.last || !subject.ruleset()->description().script);
    return byRows ? check(subject.ruleset(), claim, {}, query.last.value_or(usualLast), job)
                  : check(subject, claim, query.settingsWithLast(), job);
}

class GuessPage final : public PatternPage {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GuessPage)

public:
    GuessPage(Study& study, BackgroundTask& guessing, BackgroundTask& checking, Asker asker, QWidget* parent)
        : PatternPage(std::move(asker), parent), study_(study), guessing_(guessing), checking_(checking) {
        ui_.setupUi(this);
        for (QTextBrowser* text : {ui_.patterns, ui_.verdict}) {
            text->document()->setDocumentMargin(10);
            text->document()->setDefaultStyleSheet(
                "p { margin-top: 0; margin-bottom: 4px; } "
                "pre { font-family: 'DejaVu Sans Mono', monospace; white-space: pre-wrap; margin: 0; }");
        }
        onLanguageChange(this, [this] { ui_.retranslateUi(this); });
        ui_.verdict->hide();
        connect(ui_.verdict, &QTextBrowser::textChanged, this,
                [this] { ui_.verdict->setVisible(!ui_.verdict->document()->isEmpty()); });
        connect(ui_.check, &QPushButton::clicked, this, &GuessPage::check);
        connect(ui_.claim, &QLineEdit::returnPressed, this, &GuessPage::check);
        connect(ui_.kind, &QComboBox::currentIndexChanged, this, &GuessPage::followKind);
        connect(ui_.browse, &QPushButton::clicked, this, &GuessPage::browse);
        connect(ui_.patterns, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { takeLink(link.fragment()); });
        connect(ui_.verdict, &QTextBrowser::anchorClicked, this, [this] {
            study_.allowMore();
            check();
        });
        connect(&guessing, &BackgroundTask::cancelled, this,
                [this] { ui_.patterns->setPlainText(tr("The search was cancelled.")); });
    }

    void setSubject(const Subject& subject) override {
        showReason({});
        setClaimsEnabled(true);
        // The examples speak of the game's own first variable.
        const QString name = QString::fromStdString(subject.typed().names.front());
        sample_ = subject.typed().isCounts() ? name : subject.typed().isList() ? "sum(" + name + ')' : '#' + name;
        const QVariant before = ui_.kind->currentData();
        ui_.kind->clear();
        const auto offer = [this](const QString& words, Claim::Kind kind) {
            ui_.kind->addItem(words, static_cast<int>(kind));
        };
        if (subject.hasScore() || subject.hasValues()) {
            offer(subject.hasScore() ? tr("The score is") : tr("The value is"), Claim::Kind::Formula);
        }
        offer(tr("The player to move loses when"), Claim::Kind::ZeroWhen);
        offer(tr("The first player wins when"), Claim::Kind::FirstWins);
        if (subject.isTable() && subject.convention() == Convention::Normal) {
            offer(tr("The values are in"), Claim::Kind::Values);
        }
        ui_.kind->setCurrentIndex(std::max(ui_.kind->findData(before), 0));
    }

    void showReason(const QString& why) override {
        guessing_.abandon();
        checking_.abandon();
        found_ = {};
        ui_.verdict->clear();
        ui_.patterns->setPlainText(why);
        setClaimsEnabled(false);
    }

    [[nodiscard]] QString usualRanges(const Subject& subject) const override {
        // Canonical forms, and a built-in game's misère values, are dear.
        const bool dear = subject.isTable() && !subject.impartial();
        const bool dearer = !subject.ruleset()->description().script && subject.convention() == Convention::Misere;
        return usualRangesOf(subject, dearer ? 64 : dear ? 256 : usualCases);
    }

    void run() override {
        const auto fail = [this](const Error& error) { showError(*ui_.patterns, error); };
        guessing_.abandon();
        found_ = {};
        ui_.patterns->clear();
        try {
            guessing_.startStaged(
                tr("Looking for a pattern"),
                [asked = query()](const Job& job) { return guess(asked.subject, asked.settings, asked.last, job); },
                [this](Guess found) {
                    found_ = std::move(found);
                    showGuess();
                    suggestKind();
                },
                fail);
        } catch (const Error& error) {
            fail(error);
        }
    }

protected:
    // The rules have the theme's colours written into them.
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && !found_.patterns.empty()) {
            showGuess();
        }
    }

private:
    void setClaimsEnabled(bool enabled) const {
        for (QWidget* widget : std::initializer_list<QWidget*>{ui_.kind, ui_.claim, ui_.browse, ui_.check}) {
            widget->setEnabled(enabled);
        }
    }

    static void showError(QTextBrowser& place, const Error& error) {
        const QString more = "<p>" + linkTo("more", tr("Allow more time and memory")) + "</p>";
        place.setHtml(QString("<p style='color: %1'>%2</p>")
                          .arg(currentTheme().error.name(), asSentence(error.report()).toHtmlEscaped()) +
                      (error.kind() == Error::Kind::Budget ? more : QString()));
    }

    [[nodiscard]] static const Language* languageNamed(const QString& name) {
        const auto* found = std::ranges::find_if(languages, [&](const Language& one) { return name == one.name; });
        return found != languages.end() ? found : nullptr;
    }

    [[nodiscard]] static const Language& chosenLanguage() {
        const Language* chosen = languageNamed(QSettings().value(languageKey).toString());
        return chosen != nullptr ? *chosen : languages.front();
    }

    // A link is "more", the name of a language, or the number of the rule to copy.
    void takeLink(const QString& link) {
        if (link == "more") {
            study_.allowMore();
            run();
        } else if (languageNamed(link) != nullptr) {
            QSettings().setValue(languageKey, link);
            const int scrolled = ui_.patterns->verticalScrollBar()->value();
            showGuess();
            ui_.patterns->verticalScrollBar()->setValue(scrolled);
        } else if (const std::size_t index = link.toUInt(); index < found_.patterns.size()) {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(found_.patterns[index].*chosenLanguage().code));
            emit announced(tr("The code is copied."));
        }
    }

    [[nodiscard]] QString codeOf(std::size_t index) const {
        constexpr qsizetype longest = 3000;
        const Language& chosen = chosenLanguage();
        QStringList names;
        for (const Language& language : languages) {
            names << (&language == &chosen ? QString("<b>%1</b>").arg(language.name)
                                           : linkTo(language.name, language.name));
        }
        const QString code = QString::fromStdString(found_.patterns[index].*chosen.code).trimmed();
        const Theme theme = currentTheme();
        return QString(
                   "<table width='100%' cellspacing='0' cellpadding='6' bgcolor='%1' style='margin: 4px 0 14px 0'>"
                   "<tr><td>%2</td><td align='right'>%3</td></tr><tr><td "
                   "colspan='2'><pre>%4</pre></td></tr></table>")
            .arg(mix(theme.card, theme.text, 0.05F).name(), names.join(" &nbsp; "),
                 linkTo(QString::number(index), tr("Copy")),
                 (code.size() > longest ? code.left(longest) + u'…' : code).toHtmlEscaped());
    }

    // A guess that is yet to be typed is most likely about the same thing as the rule that was found.
    void suggestKind() {
        if (ui_.claim->text().isEmpty() && !found_.patterns.empty()) {
            const bool ofLosing = found_.patterns[0].gives == Pattern::Gives::Loses;
            const int index =
                ui_.kind->findData(static_cast<int>(ofLosing ? Claim::Kind::ZeroWhen : Claim::Kind::Formula));
            ui_.kind->setCurrentIndex(std::max(index, 0));
        }
    }

    void showGuess() {
        QString html =
            found_.patterns.empty() ? paragraphOf(toQString(found_.standingOf(nullptr)), true) : QString();
        for (std::size_t index = 0; index < found_.patterns.size(); ++index) {
            const Pattern& pattern = found_.patterns[index];
            for (const Message& line : pattern.words) {
                html += paragraphOf(toQString(line), true);
            }
            html += paragraphOf(toQString(found_.standingOf(&pattern))) + codeOf(index);
        }
        for (const Message& line : found_.evidence) {
            html +=
                paragraphOf(toQString(line).replace(" → ", "\u00a0→\u2060\u00a0"));  // a case stays with its value
        }
        ui_.patterns->setHtml(html);
    }

    [[nodiscard]] Claim::Kind kind() const { return static_cast<Claim::Kind>(ui_.kind->currentData().toInt()); }

    void check() {
        if (ui_.claim->text().trimmed().isEmpty()) {
            return;
        }
        const auto fail = [this](const Error& error) { showError(*ui_.verdict, error); };
        const auto show = [this](const CheckReport& verdict) {
            QString html;
            for (const Message& line : verdict.words()) {
                html += paragraphOf(toQString(line), html.isEmpty());
            }
            ui_.verdict->setHtml(verdict.remark ? html + paragraphOf(asSentence(*verdict.remark)) : html);
        };
        checking_.abandon();
        ui_.verdict->clear();
        try {
            checking_.startStaged(
                tr("Checking"),
                [asked = query(), kind = kind(), text = ui_.claim->text(),
                 usualLast = std::max<Count>(found_.lastChecked, 255)](const Job& job) {
                    return checkClaim(asked, kind, text, usualLast, job);
                },
                show, fail);
        } catch (const Error& error) {
            fail(error);
        }
    }

    void browse() {
        if (const QString path = chooseFileToRead(this, tr("A file of values"), tr("All files (*)"));
            !path.isEmpty()) {
            ui_.claim->setText(path);
            check();
        }
    }

    void followKind() {
        const QString hint = kind() == Claim::Kind::Formula
                                 ? tr("a Lua expression, such as %1").arg(sample_ + " % 3")
                                 : tr("a Lua condition, such as %1").arg(sample_ + " % 2 == 0");
        ui_.claim->setPlaceholderText(kind() == Claim::Kind::Values ? tr("the file's path") : hint);
        ui_.browse->setVisible(kind() == Claim::Kind::Values);
    }

    Ui::GuessPage ui_;
    Study& study_;
    BackgroundTask& guessing_;
    BackgroundTask& checking_;
    Guess found_;
    QString sample_;  // a number that an expression can take from the game's state
};

}  // namespace

PatternPage* makeGuessPage(Study& study, BackgroundTask& guessing, BackgroundTask& checking,
                           PatternPage::Asker asker, QWidget* parent) {
    return new GuessPage(study, guessing, checking, std::move(asker), parent);
}

}  // namespace nimscope
