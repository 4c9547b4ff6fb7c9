#include <QAbstractTableModel>
#include <QApplication>
#include <QClipboard>
#include <QShortcut>

#include "app/dialogs/dialogs.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "figures/charts/data_text.h"
#include "ui_data_dialog.h"

namespace nimscope {
namespace {

constexpr int mostRowsShown = 1'000'001;

QString headerOf(const DataTable& table, int column) {
    return QCoreApplication::translate("Column", table.headers[column].toUtf8());
}

class TableModel final : public QAbstractTableModel {
public:
    TableModel(DataTable table, QObject* parent) : QAbstractTableModel(parent), table_(std::move(table)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows);
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_.headers.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? table_.row(index.row())[index.column()] : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headerOf(table_, section) : QVariant();
    }

private:
    DataTable table_;
};

// A chart's numbers as a table, to read and to copy.
class DataDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::DataDialog)

public:
    DataDialog(const QString& title, DataTable table, QWidget* parent) : QDialog(parent), table_(std::move(table)) {
        ui_.setupUi(this);
        setWindowTitle(title);
        ui_.rows->setText(table_.rows > mostRowsShown
                              ? tr("The first %1 of %2 rows. Zoom in, or export as CSV, for the rest.")
                                    .arg(typeset(mostRowsShown), typeset(table_.rows))
                              : tr("%n row(s)", nullptr, static_cast<int>(table_.rows)));
        table_.rows = std::min<Wide>(table_.rows, mostRowsShown);
        ui_.table->setModel(new TableModel(table_, this));
        ui_.table->verticalHeader()->hide();
        QHeaderView* header = ui_.table->horizontalHeader();
        header->setStretchLastSection(true);
        header->setHighlightSections(false);
        header->setDefaultAlignment(Qt::AlignLeft);
        for (int column = 0; column < table_.headers.size(); ++column) {
            int widest = fontMetrics().horizontalAdvance(headerOf(table_, column));
            for (const Wide row : {Wide{0}, std::min<Wide>(table_.rows - 1, 63), table_.rows - 1}) {
                widest = std::max(
                    widest, fontMetrics().horizontalAdvance(table_.row(static_cast<std::int64_t>(row))[column]));
            }
            header->resizeSection(column, widest + (2 * fontMetrics().height()));
        }
        notice_ = new Notice(this, {&task_});
        connect(ui_.table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
            ui_.copy->setText(ui_.table->selectionModel()->hasSelection() ? tr("&Copy the selection")
                                                                          : tr("&Copy all"));
        });
        connect(ui_.copy, &QPushButton::clicked, this, &DataDialog::copy);
        new QShortcut(QKeySequence::Copy, this, this, &DataDialog::copy);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

private:
    void copy() {
        DataTable part = table_;
        if (const QItemSelection selection = ui_.table->selectionModel()->selection(); !selection.empty()) {
            const int first = std::ranges::min(selection, {}, &QItemSelectionRange::top).top();
            part.rows = std::ranges::max(selection, {}, &QItemSelectionRange::bottom).bottom() - first + 1;
            part.row = [row = table_.row, first](std::int64_t index) { return row(first + index); };
        }
        task_.run(
            part.rows < 2000, tr("Copying"),
            [content = dataText(part, '\t')](const Job& job) {
                return QString::fromStdString(bytesOfContent(content, job));
            },
            [this, rows = part.rows](const QString& text) {
                QApplication::clipboard()->setText(text);
                ui_.rows->setText(tr("%n row(s) copied", nullptr, static_cast<int>(rows)));
            },
            [this](const Error& error) { notice_->say(asSentence(error.report())); });
    }

    Ui::DataDialog ui_;
    DataTable table_;
    BackgroundTask task_;
    Notice* notice_ = nullptr;
};

}  // namespace

void showDataTable(const QString& title, DataTable table, QWidget* parent) {
    DataDialog(title, std::move(table), parent).exec();
}

}  // namespace nimscope
