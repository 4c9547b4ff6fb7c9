#include "app/panels/move_list.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>

#include "app/panels/move_pager.h"
#include "app/window/appearance.h"
#include "app/window/glossary.h"
#include "common/wording.h"
#include "figures/canvas.h"
#include "model/notation/notation.h"
#include "model/solve/exhaustive/rated_moves.h"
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

// With a score, every move has a result worth seeing.
const SumMoveSet& listedMoves(const Analysis& analysis, Player mover) {
    return analysis.position().hasScore() ? analysis.legal(mover) : analysis.sound(mover);
}

// Says that the list is not the whole of the winning moves, if that is so.
QString wordsOnUntried(Study& study) {
    const MoveCount untried = study.findings()->untried(study.mover());
    if (untried == 0) {
        return {};
    }
    return (study.searchTask().busy()
                ? MoveList::tr("More may win: %1 move(s) are still to be tried.", nullptr, pluralOf(untried))
                : MoveList::tr("More may win: %1 move(s) have not been tried.", nullptr, pluralOf(untried)))
        .arg(typeset(untried));
}

}  // namespace

// One page of a move set. A row is put into words only when it is drawn.
class MovePage final : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(nimscope::MovePage)

public:
    explicit MovePage(QListView* view) : QAbstractListModel(view), view_(view) {}

    void show(const std::shared_ptr<const Analysis>& analysis, Player mover, MoveCount number) {
        if (std::tie(analysis, mover, number) == std::tie(analysis_, mover_, number_)) {
            return;
        }
        std::vector<SumMove> moves =
            analysis ? listedMoves(*analysis, mover).page(number * pageSize, pageSize) : std::vector<SumMove>();
        // A stage that only rules moves out must not scroll the list, or break a double click.
        const bool same = analysis && analysis_ && !analysis->isWhole() && moves == moves_ && mover == mover_ &&
                          analysis->position().isSameSnapshot(analysis_->position());
        if (!same) {
            beginResetModel();
        }
        std::tie(analysis_, mover_, number_) = std::tie(analysis, mover, number);
        moves_ = std::move(moves);
        forgetWords();
        if (!same) {
            endResetModel();
        }
    }

    void forgetWords() {
        words_.assign(moves_.size(), std::nullopt);
        terse_ = {};
    }

    [[nodiscard]] MoveCount number() const { return number_; }
    [[nodiscard]] bool needsWrapping() const {
        return std::ranges::any_of(std::array{moves_.front(), moves_.back()}, [this](const SumMove& move) {
            return spareBeside({toQString(describe(analysis_->position(), move)),
                                analysis_->position().impartial() ? "" : "…"},
                               true) < 0;
        });
    }
    [[nodiscard]] const SumMove& move(int row) const { return moves_[static_cast<std::size_t>(row)]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(moves_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (role == Qt::DisplayRole) {
            return shownTextOf(row);
        }
        if (role == Qt::ToolTipRole) {
            const QString text = textOf(wordsOf(row), false);
            return withTermsExplained(text, "★" + wordsOf(row).sum);
        }
        return role == Qt::DecorationRole && analysis_->winning(mover_).count() > 0 ? iconOf(row) : QVariant();
    }

private:
    struct Words {
        QString move;
        QString sum;  // what the move leaves; empty in an impartial game, where that is always 0
    };

    [[nodiscard]] QIcon iconOf(std::size_t row) const {
        if (analysis_->winning(mover_).contains(moves_[row])) {
            return star_;
        }
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        return blank;
    }

    [[nodiscard]] QString withResult(const SumMove& move) const {
        QString words = toQString(describe(analysis_->position(), move));
        const RatedMove* rated = RatedMoves::find(analysis_->verdict(), mover_, move);
        if (rated != nullptr && rated->score) {
            return tr("%1 (score %2)").arg(words, (*rated->score > 0 ? "+" : "") + typeset(*rated->score));
        }
        if (rated != nullptr && rated->movesToEnd && analysis_->position().mayRepeat()) {
            return tr("%1 (ends in %2)").arg(words, typeset(*rated->movesToEnd));
        }
        return words;
    }

    [[nodiscard]] const Words& wordsOf(std::size_t row) const {
        if (!words_[row] && !analysis_->verdict().value) {
            words_[row] = {withResult(moves_[row]), {}};
        } else if (!words_[row]) {
            const Value& value = analysis_->value();
            const bool withSum = !analysis_->position().impartial() && value.number.tripledDigits().size() <= 200 &&
                                 (value.forms.size() != 1 || value.forms.front().form->nodes.size() <= 60);
            words_[row] = {toQString(describe(analysis_->position(), moves_[row])),
                           withSum ? toQString(briefIfQuick(analysis_->valueAfter(moves_[row]))) : QString()};
        }
        return *words_[row];
    }

    static QString textOf(const Words& words, bool terse) {
        return words.sum.isEmpty()
                   ? words.move
                   : (terse ? tr("%1 (sum %2)") : tr("%1 (sum becomes %2)")).arg(words.move, words.sum);
    }

    [[nodiscard]] int spareBeside(const Words& words, bool terse) const {
        return view_->viewport()->width() - 40 - view_->fontMetrics().horizontalAdvance(textOf(words, terse));
    }

    // All the rows have one form. A sum that is too long for its row is cut short, and never left out.
    [[nodiscard]] QString shownTextOf(std::size_t row) const {
        if (wordsOf(row).sum.isEmpty()) {
            return wordsOf(row).move;
        }
        if (terse_.first != view_->viewport()->width()) {
            terse_ = {view_->viewport()->width(), false};
            for (std::size_t top = 0; top < std::min<std::size_t>(moves_.size(), 10) && !terse_.second; ++top) {
                terse_.second = spareBeside(wordsOf(top), false) < 0;
            }
        }
        Words words = wordsOf(row);
        if (const int spare = spareBeside(words, terse_.second); spare < 0 && !view_->wordWrap()) {
            const QFontMetrics metrics = view_->fontMetrics();
            words.sum =
                metrics.elidedText(words.sum, Qt::ElideRight,
                                   std::max(metrics.horizontalAdvance(words.sum) + spare, metrics.height()));
        }
        return textOf(words, terse_.second);
    }

    const QListView* view_;
    std::shared_ptr<const Analysis> analysis_;
    Player mover_ = Player::Left;
    MoveCount number_ = 0;
    std::vector<SumMove> moves_;
    mutable std::vector<std::optional<Words>> words_;
    mutable std::pair<int, bool> terse_;  // the width for which that was decided
    QIcon star_ = starIcon();
};

MoveList::MoveList(QWidget* parent) : QWidget(parent), ui_(this) {
    page_ = new MovePage(ui_->moves);
    ui_->moves->setModel(page_);
    ui_->moves->setIconSize({16, 16});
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
    ui_->pager->hold<MovePager>(
        [this](MovePager& pager) { connect(&pager, &MovePager::pageWanted, this, &MoveList::turnTo); });
}

void MoveList::attach(Study& study) {
    study_ = &study;
    ui_.onLanguageChange(this, [this] {
        page_->forgetWords();
        refresh();
        ui_->moves->viewport()->update();
    });
    study.onSceneChange(this, &MoveList::refresh);
    refresh();
}

MoveCount MoveList::lastPage() const {
    return (listedMoves(*study_->findings(), study_->mover()).count() - 1) / pageSize;
}

void MoveList::turnTo(MoveCount page) {
    if (page >= 0 && page <= lastPage()) {
        study_->selectMove(listedMoves(*study_->findings(), study_->mover()).at(page * pageSize));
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
    if (study_->forecast() != nullptr) {
        return tr("This position is too large for its moves to be rated.");
    }
    if (!study_->result()) {
        return study_->failure() && !study_->isWorking() ? asSentence(study_->failure()->report()) : QString();
    }
    if (study_->position().empty()) {
        return tr("The board is empty.");
    }
    if (!study_->findings()->numbersMoves()) {
        return tr("This position has too many moves to list or to play. Why shows who wins, and how.");
    }
    if (study_->findings()->hasNoMove(study_->mover())) {
        return tr("%1 has no move.").arg(toQString(nameOf(study_->mover())));
    }
    if (study_->findings()->untried(study_->mover()) > 0) {
        return tr("%1 has a winning move, but the proof does not say which, and no search has found it.")
            .arg(toQString(nameOf(study_->mover())));
    }
    return tr("%1 has no winning move: against best play, whatever %1 does loses.")
        .arg(toQString(nameOf(study_->mover())));
}

void MoveList::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const std::shared_ptr<const Analysis> analysis = study_->shows(Reveal::Moves) ? study_->findings() : nullptr;
    const MoveCount count = analysis ? listedMoves(*analysis, study_->mover()).count() : 0;
    const std::optional<SumMove>& move = study_->selectedMove();
    const MoveCount index =
        analysis && move ? listedMoves(*analysis, study_->mover()).indexOf(*move).value_or(-1) : -1;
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
    ui_->untried->setText(count > 0 ? wordsOnUntried(*study_) : QString());
    ui_->untried->setVisible(!ui_->untried->text().isEmpty());
    ui_->pager->setVisible(count > pageSize);
    if (count > pageSize) {
        ui_->pager->panel<MovePager>().setPage(page_->number(), lastPage());
    }
    emit titleChanged(title());
}

QString MoveList::title() const {
    const bool known = study_->result() && study_->shows(Reveal::Moves);
    const MoveCount count = known ? listedMoves(*study_->findings(), study_->mover()).count() : 0;
    if (known && study_->position().hasScore()) {
        return tr("Moves (%1)").arg(typeset(count));
    }
    if (known && study_->findings()->untried(study_->mover()) > 0) {
        return count < 1000 ? tr("Winning moves (%1+)").arg(typeset(count)) : tr("Winning moves");
    }
    if (known && study_->result() == Result::Draw) {
        return count < 1000 ? tr("Drawing moves (%1)").arg(typeset(count)) : tr("Drawing moves");
    }
    // The verdict has the count too, and has room for a long one.
    return known && count < 1000 ? tr("Winning moves (%1)").arg(typeset(count)) : tr("Winning moves");
}

}  // namespace nimscope
