#include "app/panels/position_bar.h"

#include <QScopedValueRollback>

#include "common/wording.h"
#include "model/notation/notation.h"
#include "ui_position_bar.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t heaviestShown = 4000;
constexpr qsizetype longestShown = 100'000;

// Empty if it would take too long to write, or to lay out.
QString shortTextOf(const Position& position) {
    const Job job = Job::brief();
    const JobScope scope(job);
    try {
        const std::string text = position.weight() <= heaviestShown ? toText(position) : "";
        return std::ssize(text) <= longestShown ? QString::fromStdString(text) : QString();
    } catch (const Cancelled&) {
        return {};
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

PositionBar::PositionBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->error->hide();
    errorDelay_.setSingleShot(true);
    connect(&errorDelay_, &QTimer::timeout, this, &PositionBar::showError);
    connect(ui_->text, &NotationEdit::largePasteWanted, this, &PositionBar::largePasteWanted);
    connect(ui_->text, &QLineEdit::textEdited, this, &PositionBar::takeText);
    connect(ui_->text, &QLineEdit::editingFinished, this, [this] { gesture_ = Edit::newGesture(); });
    connect(ui_->text, &QLineEdit::returnPressed, this, [this] {
        if (slow_) {
            if (!shownTerms_.outdated || text() != shownTerms_.text) {  // that stays true until the work is done
                setError({});
            }
            emit slowTextEntered(text());
        } else if (error_) {
            showError();
            ui_->text->setCursorPosition(ui_->text->markStart());
        }
    });
}

PositionBar::~PositionBar() { ui_->text->disconnect(this); }

void PositionBar::attach(Study& study) {
    study_ = &study;
    ui_.onLanguageChange(this, [this] {
        showPlaceholder();
        showError();
    });
    connect(&study, &Study::positionChanged, this, &PositionBar::follow);
    follow();
}

QString PositionBar::text() const { return ui_->text->wholeText(); }

void PositionBar::startTyping() {
    ui_->text->setFocus();
    ui_->text->selectAll();
}

void PositionBar::follow() {
    const Position& position = study_->position();
    const Document& document = study_->document();
    // After a move, the terms are no longer what is on the board.
    TypedTerms terms =
        document.current().history.record().current == History::root ? document.current().terms : TypedTerms();
    terms.outdated = terms.outdated || !missingNameIn(document.chapters(), terms).isEmpty();
    if (shown_ && shown_->isSameSnapshot(position) && terms == shownTerms_) {
        return;
    }
    const std::optional<Position> previous = std::exchange(shown_, position);
    const TypedTerms previousTerms = std::exchange(shownTerms_, terms);
    if (typing_) {
        return;
    }
    gesture_ = Edit::newGesture();
    const auto draft =
        draft_ && draft_->first.isSameSnapshot(position) ? std::exchange(draft_, std::nullopt) : std::nullopt;
    if (error_ && previous && text() != previousTerms.text) {
        draft_.emplace(*previous, ui_->text->text());
    }
    setError({});
    ui_->text->showFromStart(terms.text.isEmpty() ? shortTextOf(position) : terms.text);
    showPlaceholder();
    if (draft) {
        showPending(draft->second);
    } else if (terms.outdated) {
        showPending(terms.text);
        showError();
    }
}

// It makes no edit, because it may be Undo that has brought the chapter up.
void PositionBar::showPending(const QString& text) {
    ui_->text->setText(text);
    if (const QString missing = missingNameIn(study_->document().chapters(), shownTerms_);
        !missing.isEmpty() && text == shownTerms_.text) {
        setError(badInput(phrase("Names", "no chapter has the name %1 now").with(userText(missing.toStdString()))));
        return;
    }
    const Message why =
        text == shownTerms_.text
            ? phrase("Names",
                     "a named position has changed, so press Enter in this bar to work the terms out afresh")
            : phrase("Notation", "press Enter in this bar to use what you have typed");
    readText([&](const Position& /*typed*/) { askForEnter(why); }, why);
}

void PositionBar::showPlaceholder() {
    ui_->text->setPlaceholderText(study_->position().empty() || !text().isEmpty()
                                      ? tr("Type a position, such as stones(1,0,5) or coins(5,1) + coins(0,1)")
                                      : tr("The position is too long to show here. Ctrl+C copies it."));
}

void PositionBar::readText(const std::function<void(Position)>& use, const Message& ifSlow) {
    const Document& document = study_->document();
    try {
        use(parsePosition(text().toStdString(), Job::brief(), document.scripts(), document.names()));
    } catch (const Error& error) {
        setError(error);
    } catch (const Cancelled&) {
        askForEnter(ifSlow);
    }
}

void PositionBar::takeText() {
    readText(
        [this](Position typed) {
            const QScopedValueRollback guard(typing_, true);
            setError({});
            study_->document().setTyped(std::move(typed), text(), {tr("Type a position"), gesture_});
        },
        phrase("Notation", "this takes a while to work out, so press Enter when it is complete"));
}

void PositionBar::askForEnter(Message why) {
    setError(Error(Error::Kind::Limit, std::move(why)));
    slow_ = true;
}

void PositionBar::showRejected(const QString& text, const Error& error) {
    if (text.size() > longestShown) {
        ui_->error->setText(tr("The pasted text was not used: %1").arg(toQString(error.report())));
        ui_->error->show();
        return;
    }
    ui_->text->setText(text);
    ui_->text->setFocus();
    setError(error);
    showError();
    ui_->text->setCursorPosition(ui_->text->markStart());
}

void PositionBar::setError(std::optional<Error> error) {
    error_ = std::move(error);
    slow_ = false;
    ui_->text->mark(error_ ? error_->place() : std::nullopt);
    if (error_ && ui_->error->isHidden()) {
        errorDelay_.start(700ms);
    } else {
        showError();
    }
}

void PositionBar::showError() {
    errorDelay_.stop();
    ui_->error->setText(error_ ? tr("%1 The board shows the last good position.").arg(asSentence(error_->report()))
                               : QString());
    ui_->error->setVisible(error_.has_value());
}

}  // namespace nimscope
