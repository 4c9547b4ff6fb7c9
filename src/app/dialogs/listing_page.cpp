#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

#include "app/dialogs/listing_model.h"
#include "app/dialogs/pattern_page.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/widgets/form.h"
#include "common/wording.h"
#include "figures/charts/data_text.h"
#include "model/notation/notation.h"
#include "ui_listing_page.h"

namespace nimscope {
namespace {

// Several variables need many cases to get anywhere, but canonical forms are too dear for that.
std::size_t usualCases(const Subject& subject, bool onlyLosing) {
    const bool cheap = subject.impartial() || !subject.hasValues();
    return onlyLosing || (cheap && subject.variables().size() > 1) ? Listing::usualCasesForLosing
                                                                   : Listing::usualRows;
}

class ListingPage final : public PatternPage {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ListingPage)

public:
    ListingPage(Study& study, BackgroundTask& listing, BackgroundTask& fetching, Asker asker, QWidget* parent)
        : PatternPage(std::move(asker), parent), study_(study), listing_(listing), fetching_(fetching) {
        ui_.setupUi(this);
        onLanguageChange(this, [this] { ui_.retranslateUi(this); });
        ui_.rows->setModel(model_);
        ui_.rows->verticalHeader()->hide();
        ui_.rows->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        QHeaderView* header = ui_.rows->horizontalHeader();
        header->setStretchLastSection(true);
        header->setHighlightSections(false);
        header->setDefaultAlignment(Qt::AlignLeft);
        header->setResizeContentsPrecision(2000);
        connect(ui_.losing, &QCheckBox::clicked, this, [this] {
            emit usualRangesChanged();
            run();
        });
        connect(ui_.rows, &QTableView::doubleClicked, this, &ListingPage::putOnBoard);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            new QShortcut(
                key, ui_.rows, this, [this] { putOnBoard(ui_.rows->currentIndex()); }, Qt::WidgetShortcut);
        }
        new QShortcut(QKeySequence::Copy, ui_.rows, ui_.copy, &QPushButton::click, Qt::WidgetShortcut);
        connect(ui_.copy, &QPushButton::clicked, this, &ListingPage::copy);
        connect(ui_.save, &QPushButton::clicked, this, &ListingPage::save);
        connect(ui_.more, &QPushButton::clicked, this, [this] {
            study_.allowMore();
            run();
        });
        connect(&listing, &BackgroundTask::cancelled, this,
                [this] { show(nullptr, tr("The table was cancelled.")); });
    }

    void setSubject(const Subject& subject) override {
        showReason({});
        ui_.losing->setEnabled(true);
        if (const StateType::Kind kind = subject.typed().kind; std::exchange(kind_, kind) != kind) {
            ui_.losing->setChecked(!subject.typed().isCounts());
        }
    }

    void showReason(const QString& why) override {
        listing_.abandon();
        ui_.losing->setEnabled(false);
        show(nullptr, why);
    }

    [[nodiscard]] QString usualRanges(const Subject& subject) const override {
        return usualRangesOf(subject, usualCases(subject, ui_.losing->isChecked()));
    }

    void run() override {
        const auto fail = [this](const Error& error) { show(nullptr, {}, error); };
        listing_.abandon();
        show(nullptr, {});
        try {
            listing_.startStaged(
                tr("Listing the positions"),
                [asked = query(), losing = ui_.losing->isChecked()](const Job& job) {
                    return std::make_shared<const Listed>(
                        Ranges(asked.subject, asked.settingsWithLast(), usualCases(asked.subject, losing)), losing,
                        job);
                },
                [this](const std::shared_ptr<const Listed>& listed) {
                    show(listed, summaryOf(*listed), listed->failure);
                },
                fail);
        } catch (const Error& error) {
            fail(error);
        }
    }

private:
    [[nodiscard]] QString summaryOf(const Listed& listed) const {
        QStringList sentences{
            ui_.losing->isChecked() && !listed.failure
                ? tr("Lost: %1 of %2 positions.").arg(listed.rows.size()).arg(listed.sweep.answered)
                : tr("Positions: %1.").arg(listed.rows.size())};
        if (!listed.rows.empty()) {
            sentences << tr("Double-click one to put it on the board.");
        }
        if (listed.sweep.remark) {
            sentences << asSentence(*listed.sweep.remark);
        }
        return sentences.join(' ');
    }

    void show(const std::shared_ptr<const Listed>& listed, const QString& summary,
              const std::optional<Error>& failure = {}) {
        model_->setListed(listed);
        ui_.rows->resizeColumnsToContents();
        const int unit = fontMetrics().height();
        for (int column = 0; column + 1 < model_->columnCount({}); ++column) {
            ui_.rows->setColumnWidth(column, std::clamp(ui_.rows->columnWidth(column) + unit, 4 * unit, 20 * unit));
        }
        ui_.summary->setText(summary);
        ui_.summary->setVisible(!summary.isEmpty());
        ui_.problem->setText(failure ? asSentence(failure->report()) : QString());
        ui_.problem->setVisible(failure.has_value());
        ui_.more->setVisible(failure && failure->kind() == Error::Kind::Budget);
        ui_.copy->setEnabled(listed != nullptr);
        ui_.save->setEnabled(listed != nullptr);
    }

    [[nodiscard]] BackgroundTask::Failed announcer() {
        return [this](const Error& error) { emit announced(asSentence(error.report())); };
    }

    // The script's start may take long.
    void putOnBoard(const QModelIndex& index) {
        if (!index.isValid()) {
            return;
        }
        fetching_.run(
            true, tr("Setting up the position"),
            [listed = model_->listed(), row = index.row()](const Job& job) {
                return listed->subject.positionOf(listed->cases[row], job);
            },
            [this](const Position& position) {
                if (study_.edit({tr("Take a position from the table")}, [&] { return position; })) {
                    emit announced(tr("The board has %1.").arg(exactText(position)));
                }
            },
            announcer());
    }

    // One selected row is only the cursor, so it takes more to copy a part.
    void copy() {
        std::vector<int> rows;
        for (const QItemSelectionRange& range : ui_.rows->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                rows.push_back(row);
            }
        }
        std::ranges::sort(rows);
        const DataTable table = model_->table(rows.size() > 1 ? rows : std::vector<int>());
        fetching_.run(
            table.rows < 2000, tr("Copying"),
            [table](const Job& job) { return QString::fromStdString(bytesOfContent(dataText(table, '\t'), job)); },
            [this, count = static_cast<int>(table.rows)](const QString& text) {
                QGuiApplication::clipboard()->setText(text);
                emit announced(tr("%n row(s) copied", nullptr, count));
            },
            announcer());
    }

    void save() {
        const DataTable table = model_->table({});
        const QString path =
            chooseFileToWrite(this, tr("Save the table"),
                              QString::fromStdString(model_->listed()->subject.ruleset()->description().name),
                              "csv", tr("CSV files (*.csv)"));
        if (!path.isEmpty()) {
            fetching_.start(
                tr("Saving"),
                [table, path](const Job& job) {
                    within(path.toStdString(), [&] { writeFile(path, dataText(table, ','), job); });
                },
                [this] { emit announced(tr("The table is saved.")); }, announcer());
        }
    }

    Ui::ListingPage ui_;
    Study& study_;
    BackgroundTask& listing_;
    BackgroundTask& fetching_;
    ListingModel* model_ = new ListingModel(this);
    std::optional<StateType::Kind> kind_;  // for which the switch was last set
};

}  // namespace

PatternPage* makeListingPage(Study& study, BackgroundTask& listing, BackgroundTask& fetching,
                             PatternPage::Asker asker, QWidget* parent) {
    return new ListingPage(study, listing, fetching, std::move(asker), parent);
}

}  // namespace nimscope
