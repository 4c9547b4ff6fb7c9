#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "app/window/appearance.h"
#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/boards/counts/stacks.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/notation/notation.h"
#include "ui_gallery_dialog.h"

namespace nimscope {
namespace {

// Heaps look alike in every game, but the first values do not.
void paintValues(Canvas& canvas, const Sequence& sequence, const QRectF& area) {
    constexpr Count last = 79;
    sequence.reach(last, {});
    std::uint64_t largest = 1;
    for (Count n = 0; n <= last; ++n) {
        largest = std::max(largest, sequence.at(n));
    }
    for (Count n = 0; n <= last; ++n) {
        const qreal height = static_cast<qreal>(sequence.at(n)) / static_cast<qreal>(largest);
        canvas.disc(
            area.bottomLeft() + QPointF(area.width() * static_cast<qreal>(n) / last, -area.height() * height),
            area.width() / 60, currentTheme().left);
    }
}

// The example, with a move in it.
QIcon pictureOf(const SharedRuleset& ruleset, QSize size, const QWidget& dialog) {
    const State& example = ruleset->description().example;
    const bool withValues = ruleset->as<Sequence>() != nullptr && ruleset->board().width() == 1 &&
                            figureOf(ruleset->board()).placePieces == figureOf(Heaps()).placePieces &&
                            !ruleset->description().script;
    Scene scene;
    const bool oneHeap = ruleset->board().width() == 1 && !ruleset->board().isRow();
    scene.position = Position({Component(ruleset, oneHeap ? State{example[example.size() / 2]} : example)});
    if (!ruleset->description().script) {  // which is not run just for a picture
        const SumMoveSet moves = legalMoves(scene.position, Player::Left);
        scene.move = moves.at(moves.count() * 4 / 5);
    }
    const Typeface typeface(dialog.font());
    BoardLayout layout(scene.position, typeface, {.controls = false, .values = false, .names = false});
    const std::size_t last = scene.position.cellCount() - 1;
    const qreal scale = std::min(size.width() / layout.leastWidth(0, last), size.height() / (11 * typeface.em()));
    const QSizeF room = QSizeF(size) / scale;
    layout.arrange(QRectF(0, 0, room.width() * (withValues ? 0.36 : 1), room.height()), 0, last);
    QPixmap picture(size * dialog.devicePixelRatioF());
    picture.setDevicePixelRatio(dialog.devicePixelRatioF());
    picture.fill(currentTheme().card);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    PainterCanvas canvas(painter, typeface);
    paintBoard(canvas, layout, scene, currentTheme());
    if (withValues) {
        paintValues(canvas, *ruleset->as<Sequence>(),
                    QRectF(room.width() * 0.39, room.height() * 0.1, room.width() * 0.56, room.height() * 0.68));
    }
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString titleOf(const Description& description) {
    return toQString(description.parameters ? description.parameters->family : description.title);
}

// In the window's language and in English, as the literature is.
QString searchableTextOf(const Description& description) {
    QStringList words{QString::fromStdString(description.name), titleOf(description),
                      QString::fromStdString(inEnglish(description.title))};
    for (const Message& rule : description.rulesUnder(description.usualConvention)) {
        words << toQString(rule);
    }
    return words.join(' ');
}

// Every game, with a picture and its rules. A family's parameters are put into words as they are typed.
class GalleryDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GalleryDialog)

public:
    GalleryDialog(const Scripts& scripts, bool boardIsEmpty, QWidget* parent)
        : TypingDialog(parent), intoSum_(boardIsEmpty) {
        ui_.setupUi(this);
        resize(size().boundedTo(parent->screen()->availableSize() * 0.92));
        open_ = ui_.buttons->addButton(boardIsEmpty ? tr("&Put it on the board") : tr("&Open in a new chapter"),
                                       QDialogButtonBox::AcceptRole);
        open_->setDefault(true);
        add_ = ui_.buttons->addButton(tr("&Add to the sum on the board"), QDialogButtonBox::ActionRole);
        add_->setObjectName("addToSum");
        add_->setVisible(!boardIsEmpty);
        connect(add_, &QPushButton::clicked, this, [this] {
            intoSum_ = true;
            accept();
        });
        connect(ui_.buttons->addButton(tr("&Write your own…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                this, [this] {
                    wantsOwnRules_ = true;
                    dismiss();
                });
        ui_.rules->document()->setDefaultStyleSheet("p { margin-top: 0; margin-bottom: 7px; }");
        ui_.rules->document()->setDocumentMargin(10);
        listGames(scripts);
        ui_.games->viewport()->installEventFilter(this);
        ui_.search->installEventFilter(this);
        connect(ui_.search, &QLineEdit::textChanged, this, &GalleryDialog::search);
        connect(ui_.games, &QListWidget::currentRowChanged, this, &GalleryDialog::showCurrent);
        connect(ui_.games, &QListWidget::itemDoubleClicked, this, &GalleryDialog::accept);
        connect(ui_.parameters, &QLineEdit::textChanged, this, &GalleryDialog::readParameters);
        connect(ui_.buttons, &QDialogButtonBox::accepted, this, &GalleryDialog::accept);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &TypingDialog::dismiss);
        ui_.games->setCurrentRow(1);
    }

    [[nodiscard]] GameChoice chosen() const { return {chosen_, intoSum_}; }
    // Whether it was closed for the rule editor.
    [[nodiscard]] bool wantsOwnRules() const { return wantsOwnRules_; }

    void accept() override {
        if (chosen_) {
            QDialog::accept();
        }
    }

protected:
    // A search is not worth a question, but a long subtraction set is.
    [[nodiscard]] bool holdsTyping() const override {
        return ui_.parameters->isVisible() && ui_.parameters->isModified();
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // A heading takes a whole line.
        for (int row = 0; event->type() == QEvent::Resize && watched != ui_.search && row < ui_.games->count();
             ++row) {
            if (!games_[static_cast<std::size_t>(row)]) {
                ui_.games->item(row)->setSizeHint(
                    {ui_.games->maximumViewportSize().width() - 24, 3 * fontMetrics().height() / 2});
            }
        }
        if (watched == ui_.search && event->type() == QEvent::KeyPress &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down) {
            ui_.games->setFocus();
            return true;
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    void listGames(std::vector<SharedRuleset> games) {
        games.insert(games.end(), allRulesets().begin(), allRulesets().end());
        const auto genreOf = [](const SharedRuleset& game) { return game->description().genre; };
        std::ranges::stable_sort(games, {}, genreOf);
        const int line = fontMetrics().height();
        const QSize picture(7 * line, 4 * line);
        ui_.games->setIconSize(picture);
        ui_.games->setTextElideMode(Qt::ElideNone);
        for (const SharedRuleset& game : games) {
            if (games_.empty() || genreOf(games_.back()) != genreOf(game)) {
                auto* heading = new QListWidgetItem(toQString(nameOf(genreOf(game))), ui_.games);
                QFont bold = font();
                bold.setBold(true);
                heading->setFont(bold);
                heading->setFlags(Qt::NoItemFlags);
                heading->setForeground(currentTheme().text);
                heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
                games_.emplace_back();
            }
            // Broken into lines here, by the measures of whichever font has its letters.
            const QStringList name =
                Typeface(font()).wrap(titleOf(game->description()), picture.width() - 4, TextSize::Normal);
            auto* item = new QListWidgetItem(pictureOf(game, picture, *this), name.join('\n'), ui_.games);
            item->setSizeHint(picture + QSize(10, 10 + (static_cast<int>(name.size()) * (line + 3))));
            games_.push_back(game);
        }
    }

    void search(const QString& text) {
        const QString wanted = text.normalized(QString::NormalizationForm_KC).trimmed();
        const bool isCode = wanted.contains(QRegularExpression(R"(^[048Cc]?\.[][0-9A-Fa-f]*$)"));
        int best = -1;
        int bestRank = 0;
        QListWidgetItem* heading = nullptr;
        for (int row = 0; row < ui_.games->count(); ++row) {
            if (!games_[static_cast<std::size_t>(row)]) {
                heading = ui_.games->item(row);
                heading->setHidden(true);
                continue;
            }
            const Description& description = games_[static_cast<std::size_t>(row)]->description();
            const QString name = QString::fromStdString(description.name);
            const QString all = searchableTextOf(description);
            const bool takesCode = isCode && name == "octal";
            const bool found = takesCode || std::ranges::all_of(wanted.split(' '), [&](const QString& word) {
                                   return all.contains(word, Qt::CaseInsensitive);
                               });
            ui_.games->item(row)->setHidden(!found);
            heading->setHidden(heading->isHidden() && !found);
            const int rank = static_cast<int>(found) +
                             static_cast<int>(titleOf(description).contains(wanted, Qt::CaseInsensitive)) +
                             (takesCode || name.startsWith(wanted, Qt::CaseInsensitive) ? 2 : 0);
            if (rank > bestRank) {
                best = row;
                bestRank = rank;
            }
        }
        ui_.games->setCurrentRow(best);
        if (isCode) {
            ui_.parameters->setText(wanted);
        }
    }

    [[nodiscard]] SharedRuleset current() const {
        const int row = ui_.games->currentRow();
        return row < 0 ? nullptr : games_[static_cast<std::size_t>(row)];
    }

    void showCurrent() {
        const std::optional<Parameters> parameters = current() ? current()->description().parameters : std::nullopt;
        ui_.parameterLabel->setVisible(parameters.has_value());
        ui_.parameters->setVisible(parameters.has_value());
        if (parameters) {
            ui_.parameterLabel->setText(toQString(parameters->label));
            ui_.parameters->setText(QString::fromStdString(parameters->text));
        }
        readParameters();
    }

    void readParameters() {
        chosen_ = current();
        ui_.title->setText(chosen_ ? titleOf(chosen_->description()) : tr("No game matches"));
        ui_.error->hide();
        try {
            if (chosen_ && chosen_->description().parameters) {
                chosen_ = parseParameters(*chosen_, ui_.parameters->text().toStdString());
            }
        } catch (const Error& error) {
            chosen_ = nullptr;
            ui_.error->setText(asSentence(error.cause()));
            ui_.error->show();
        }
        QString html;
        for (const Message& rule : chosen_
                                       ? chosen_->description().rulesUnder(chosen_->description().usualConvention)
                                       : std::vector<Message>()) {
            html += "<p>" + toQString(rule).toHtmlEscaped() + "</p>";
        }
        ui_.rules->setHtml(html);
        const std::string example =
            chosen_ ? toText(withComponent({}, {chosen_, chosen_->description().example})) : "";
        ui_.notation->setText(chosen_ ? tr("Typed as %1").arg(QString::fromStdString(example).left(80))
                                      : QString());
        add_->setEnabled(chosen_ != nullptr);
        open_->setEnabled(chosen_ != nullptr);
    }

    Ui::GalleryDialog ui_;
    QPushButton* open_;
    QPushButton* add_;
    std::vector<SharedRuleset> games_;  // by row; null for a heading
    SharedRuleset chosen_;              // null while no game is chosen, or its parameters are wrong
    bool intoSum_;
    bool wantsOwnRules_ = false;
};

}  // namespace

std::optional<GameChoice> askForGame(const Scripts& scripts, bool boardIsEmpty, QWidget* parent) {
    GalleryDialog gallery(scripts, boardIsEmpty, parent);
    if (gallery.exec() == QDialog::Accepted) {
        return gallery.chosen();
    }
    return gallery.wantsOwnRules() ? std::optional(GameChoice()) : std::nullopt;
}

}  // namespace nimscope
