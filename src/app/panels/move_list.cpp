#include "app/panels/move_list.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>

#include "app/window/appearance.h"
#include "common/wording.h"
#include "figures/canvas.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"
#include "ui_move_list.h"

namespace nimscope {
namespace {

constexpr int pageSize = 100;

QIcon starIcon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    PainterCanvas(painter, Typeface({})).star({32, 34}, 26, currentTheme().win);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

}  // namespace

// One page of a move set. A row is put into words only when it is drawn.
class MovePage final : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(nimscope::MovePage)

public:
    explicit MovePage(QListView* view) : QAbstractListModel(view), view_(view) {}

    void show(const std::shared_ptr<const Analysis>& analysis, Player mover, MoveCount number) {
        if (std::tie(analysis, mover, number) != std::tie(analysis_, mover_, number_)) {
            beginResetModel();
            std::tie(analysis_, mover_, number_) = std::tie(analysis, mover, number);
            moves_ = analysis ? analysis->winning(mover).page(number * pageSize, pageSize) : std::vector<SumMove>();
            endResetModel();
        }
    }

    [[nodiscard]] MoveCount number() const { return number_; }
    [[nodiscard]] bool needsWrapping() const {
        return std::ranges::any_of(std::array{moves_.front(), moves_.back()}, [this](const SumMove& move) {
            return view_->fontMetrics().horizontalAdvance(toQString(describe(analysis_->position(), move))) >
                   view_->viewport()->width() - 40;
        });
    }
    [[nodiscard]] const SumMove& move(int row) const { return moves_[static_cast<std::size_t>(row)]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(moves_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) {
            const int room = view_->viewport()->width() - 40;
            const QStringList wordings = wordingsOf(move(index.row()));
            const auto fits = [&](const QString& words) {
                return view_->fontMetrics().horizontalAdvance(words) <= room;
            };
            return *std::find_if(wordings.begin(), wordings.end() - 1, fits);
        }
        if (role == Qt::ToolTipRole) {
            return asToolTip(wordingsOf(move(index.row())).front());
        }
        return role == Qt::DecorationRole ? star_ : QVariant();
    }

private:
    // From the fullest to the shortest.
    [[nodiscard]] QStringList wordingsOf(const SumMove& move) const {
        const QString words = toQString(describe(analysis_->position(), move));
        if (analysis_->position().impartial() || analysis_->value().number.tripledDigits().size() > 200 ||
            (!analysis_->value().isPlain() && analysis_->value().forms.size() == 1 &&
             analysis_->value().forms.front().form->nodes.size() > 60)) {
            return {words};
        }
        const QString value = toQString(briefIfQuick(analysis_->valueAfter(move)));
        return {tr("%1 (sum becomes %2)").arg(words, value), tr("%1 (sum %2)").arg(words, value), words};
    }

    const QListView* view_;
    std::shared_ptr<const Analysis> analysis_;
    Player mover_ = Player::Left;
    MoveCount number_ = 0;
    std::vector<SumMove> moves_;
    QIcon star_ = starIcon();
};

MoveList::MoveList(QWidget* parent) : QWidget(parent), ui_(this) {
    page_ = new MovePage(ui_->moves);
    ui_->moves->setModel(page_);
    ui_->moves->setIconSize({16, 16});
    ui_->page->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,30}"), this));
    setFocusProxy(ui_->moves);
    connect(ui_->moves->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && !refreshing_) {
                    study_->selectMove(page_->move(index.row()));
                }
            });
    connect(ui_->moves, &QListView::clicked, this,
            [this](const QModelIndex& index) { study_->selectMove(page_->move(index.row())); });
    connect(ui_->moves, &QListView::activated, this, &MoveList::playSelected);
    connect(ui_->play, &QToolButton::clicked, this, &MoveList::playSelected);
    connect(ui_->first, &QToolButton::clicked, this, [this] { turnTo(0); });
    connect(ui_->previous, &QToolButton::clicked, this, [this] { turnTo(page_->number() - 1); });
    connect(ui_->next, &QToolButton::clicked, this, [this] { turnTo(page_->number() + 1); });
    connect(ui_->last, &QToolButton::clicked, this, [this] { turnTo(lastPage()); });
    connect(ui_->page, &QLineEdit::returnPressed, this, &MoveList::takeTypedPage);
}

void MoveList::attach(Study& study) {
    study_ = &study;
    ui_.onLanguageChange(this, [this] {
        refresh();
        ui_->moves->viewport()->update();
    });
    study.onSceneChange(this, &MoveList::refresh);
    refresh();
}

MoveCount MoveList::lastPage() const {
    return (study_->analysis()->winning(study_->mover()).count() - 1) / pageSize;
}

void MoveList::turnTo(MoveCount page) {
    study_->selectMove(study_->analysis()->winning(study_->mover()).at(page * pageSize));
}

void MoveList::takeTypedPage() {
    MoveCount typed = 0;
    for (const QChar digit : ui_->page->text()) {
        typed = (typed * 10) + digit.digitValue();
    }
    if (typed >= 1 && typed <= lastPage() + 1) {
        turnTo(typed - 1);
    } else {
        emit study_->announced(tr("The pages run from 1 to %1.").arg(typeset(lastPage() + 1)));
    }
}

void MoveList::playSelected() {
    if (const std::optional<SumMove> move = study_->selectedMove()) {
        study_->play(*move);
    }
}

QString MoveList::whyEmpty() const {
    if (!study_->shows(Reveal::Moves)) {
        return tr("The winning moves are hidden.");
    }
    if (!study_->analysis()) {
        return study_->failure() ? asSentence(study_->failure()->report()) : QString();
    }
    if (study_->position().empty()) {
        return tr("The board is empty.");
    }
    return tr("%1 has no winning move: against best play, whatever %1 does loses.")
        .arg(toQString(nameOf(study_->mover())));
}

void MoveList::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const std::shared_ptr<const Analysis> analysis = study_->shows(Reveal::Moves) ? study_->analysis() : nullptr;
    const MoveCount count = analysis ? analysis->winning(study_->mover()).count() : 0;
    const std::optional<SumMove>& move = study_->selectedMove();
    const MoveCount index = analysis && move ? analysis->winning(study_->mover()).indexOf(*move).value_or(-1) : -1;
    page_->show(analysis, study_->mover(), std::max<MoveCount>(index, 0) / pageSize);
    // Wrapping lays out every row, so it is done only where huge counts would be cut.
    const bool wraps = count > 0 && page_->needsWrapping();
    if (ui_->moves->wordWrap() != wraps) {
        ui_->moves->setUniformItemSizes(!wraps);
        ui_->moves->setWordWrap(wraps);
    }
    ui_->moves->setCurrentIndex(index >= 0 ? page_->index(static_cast<int>(index % pageSize)) : QModelIndex());
    if (count == 0 && isAncestorOf(QApplication::focusWidget())) {
        emit emptiedWithFocus();
    }
    ui_->moves->setVisible(count > 0);
    ui_->play->setVisible(count > 0);
    ui_->play->setEnabled(index >= 0);
    ui_->empty->setVisible(count == 0);
    ui_->empty->setText(count == 0 ? whyEmpty() : QString());
    refreshPager(count);
    emit titleChanged(title());
}

QString MoveList::title() const {
    const bool known = study_->analysis() && study_->shows(Reveal::Moves);
    const MoveCount count = known ? study_->analysis()->winning(study_->mover()).count() : 0;
    // The verdict has the count too, and has room for a long one.
    return known && count < 1000 ? tr("Winning moves (%1)").arg(typeset(count)) : tr("Winning moves");
}

void MoveList::refreshPager(MoveCount count) {
    ui_->pager->setVisible(count > pageSize);
    if (count <= pageSize) {
        return;
    }
    ui_->page->setText(typeset(page_->number() + 1));
    ui_->pages->setText(tr("of %1").arg(typeset(lastPage() + 1)));
    // A long number leaves room for only one of the two.
    ui_->pages->setVisible(lastPage() < 10'000'000);
    ui_->page->setToolTip(ui_->pages->text());
    ui_->first->setEnabled(page_->number() > 0);
    ui_->previous->setEnabled(page_->number() > 0);
    ui_->next->setEnabled(page_->number() < lastPage());
    ui_->last->setEnabled(page_->number() < lastPage());
}

}  // namespace nimscope
