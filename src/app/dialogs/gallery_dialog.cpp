#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "app/window/appearance.h"
#include "common/wording.h"
#include "document/catalogue.h"
#include "figures/boards/board_figure.h"
#include "model/boards/counts/stacks.h"
#include "model/core/edits.h"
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
QIcon pictureOf(const CatalogueEntry& entry, QSize size, const QWidget& dialog) {
    const SharedRuleset& ruleset = entry.position[0].ruleset;
    const State& example = ruleset->description().example;
    const bool isOwn = ruleset->description().genre == Genre::Own;
    const bool withValues = entry.game && ruleset->as<Sequence>() != nullptr &&
                            figureOf(ruleset->board()).placePieces == figureOf(Heaps()).placePieces && !isOwn;
    Scene scene;
    const bool oneHeap = entry.game && ruleset->board().width() == 1 && !ruleset->board().isRow();
    scene.position = oneHeap ? Position({Component(ruleset, {example[example.size() / 2]})}) : entry.position;
    if (entry.game && !isOwn) {  // a stranger's script is not run just for a picture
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

// Every game, with a picture and its rules. A family's parameters are put into words as they are typed.
class GalleryDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GalleryDialog)
    using Use = GameChoice::Use;

public:
    GalleryDialog(const Scripts& scripts, bool boardIsEmpty, QWidget* parent)
        : TypingDialog(parent), entries_(catalogue(scripts)), use_(boardIsEmpty ? Use::AddToSum : Use::Open) {
        ui_.setupUi(this);
        resize(size().boundedTo(parent->screen()->availableSize() * 0.92));
        open_ = ui_.buttons->addButton(boardIsEmpty ? tr("&Put it on the board") : tr("&Open in a new chapter"),
                                       QDialogButtonBox::AcceptRole);
        open_->setDefault(true);
        add_ = ui_.buttons->addButton(tr("&Add to the sum on the board"), QDialogButtonBox::ActionRole);
        add_->setObjectName("addToSum");
        add_->setVisible(!boardIsEmpty);
        connect(add_, &QPushButton::clicked, this, [this] {
            use_ = Use::AddToSum;
            accept();
        });
        connect(ui_.buttons->addButton(tr("&Write your own…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                this, [this] {
                    use_ = Use::WriteOwn;
                    dismiss();
                });
        script_ = ui_.buttons->addButton(tr("Open its &script…"), QDialogButtonBox::ResetRole);
        script_->setObjectName("openScript");
        connect(script_, &QPushButton::clicked, this, [this] {
            use_ = Use::EditScript;
            accept();
        });
        ui_.rules->document()->setDefaultStyleSheet("p { margin-top: 0; margin-bottom: 7px; }");
        ui_.rules->document()->setDocumentMargin(10);
        listEntries();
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

    [[nodiscard]] std::optional<GameChoice> choice() const {
        if (result() == QDialog::Accepted) {
            return GameChoice{use_, *chosen_};
        }
        return use_ == Use::WriteOwn ? std::optional(GameChoice{use_, {}}) : std::nullopt;
    }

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
            if (!indexAt(row)) {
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
    // Returns nothing for a heading.
    [[nodiscard]] std::optional<std::size_t> indexAt(int row) const {
        return row < 0 ? std::nullopt : rows_[static_cast<std::size_t>(row)];
    }

    void listEntries() {
        const int line = fontMetrics().height();
        const QSize picture(7 * line, 4 * line);
        ui_.games->setIconSize(picture);
        ui_.games->setTextElideMode(Qt::ElideNone);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const CatalogueEntry& entry = entries_[index];
            if (index == 0 || entries_[index - 1].group.text != entry.group.text) {
                auto* heading = new QListWidgetItem(toQString(entry.group), ui_.games);
                QFont bold = font();
                bold.setBold(true);
                heading->setFont(bold);
                heading->setFlags(Qt::NoItemFlags);
                heading->setForeground(currentTheme().text);
                heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
                rows_.emplace_back();
            }
            // Broken into lines here, by the measures of whichever font has its letters.
            const QStringList name =
                Typeface(font()).wrap(toQString(entry.title), picture.width() - 4, TextSize::Normal);
            auto* item = new QListWidgetItem(pictureOf(entry, picture, *this), name.join('\n'), ui_.games);
            item->setSizeHint(picture + QSize(10, 10 + (static_cast<int>(name.size()) * (line + 3))));
            rows_.emplace_back(index);
        }
    }

    void search(const QString& text) {
        const QString wanted = text.normalized(QString::NormalizationForm_KC).trimmed();
        const bool isCode = wanted.contains(QRegularExpression(R"(^[048Cc]?\.[][0-9A-Fa-f]*$)"));
        const std::vector<int> ranks = rankMatches(entries_, wanted);
        int best = -1;
        int bestRank = 0;
        QListWidgetItem* heading = nullptr;
        for (int row = 0; row < ui_.games->count(); ++row) {
            const std::optional<std::size_t> index = indexAt(row);
            if (!index) {
                heading = ui_.games->item(row);
                heading->setHidden(true);
                continue;
            }
            const SharedRuleset& game = entries_[*index].game;
            const int rank = isCode && game && game->description().name == "octal" ? INT_MAX : ranks[*index];
            ui_.games->item(row)->setHidden(rank == 0);
            heading->setHidden(heading->isHidden() && rank == 0);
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

    [[nodiscard]] std::optional<CatalogueEntry> current() const {
        const std::optional<std::size_t> index = indexAt(ui_.games->currentRow());
        return index ? std::optional(entries_[*index]) : std::nullopt;
    }

    void showCurrent() {
        const SharedRuleset game = current() ? current()->game : nullptr;
        const std::optional<Parameters> parameters = game ? game->description().parameters : std::nullopt;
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
        ui_.title->setText(chosen_ ? toQString(chosen_->title) : tr("No game matches"));
        ui_.error->hide();
        try {
            if (chosen_ && chosen_->game && chosen_->game->description().parameters) {
                chosen_->game = parseParameters(*chosen_->game, ui_.parameters->text().toStdString());
                chosen_->title = chosen_->game->description().title;
                chosen_->position = withComponent({}, {chosen_->game, chosen_->game->description().example});
            }
        } catch (const Error& error) {
            chosen_.reset();
            ui_.error->setText(asSentence(error.cause()));
            ui_.error->show();
        }
        QString html;
        for (const Message& rule : chosen_ ? chosen_->paragraphs() : std::vector<Message>()) {
            html += "<p>" + toQString(rule).toHtmlEscaped() + "</p>";
        }
        ui_.rules->setHtml(html);
        constexpr qsizetype longest = 80;
        const QString example = chosen_ ? exactText(chosen_->position) : QString();
        ui_.notation->setText(
            chosen_ ? tr("Typed as %1").arg(example.size() > longest ? example.left(longest) + "…" : example)
                    : QString());
        add_->setEnabled(chosen_.has_value());
        open_->setEnabled(chosen_.has_value());
        script_->setVisible(chosen_ && chosen_->game && chosen_->game->description().script);
    }

    Ui::GalleryDialog ui_;
    QPushButton* open_;
    QPushButton* add_;
    QPushButton* script_;
    std::vector<CatalogueEntry> entries_;
    std::vector<std::optional<std::size_t>> rows_;  // the entry of each
    std::optional<CatalogueEntry> chosen_;          // empty while none is chosen, or its parameters are wrong
    Use use_;
};

}  // namespace

std::optional<GameChoice> askForGame(const Scripts& scripts, bool boardIsEmpty, QWidget* parent) {
    GalleryDialog gallery(scripts, boardIsEmpty, parent);
    gallery.exec();
    return gallery.choice();
}

}  // namespace nimscope
