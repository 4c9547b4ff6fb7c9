#include <QLineEdit>
#include <QPushButton>

#include "app/dialogs/dialogs.h"
#include "app/window/notice.h"
#include "common/files.h"
#include "common/wording.h"
#include "model/notation/notation.h"
#include "ui_import_dialog.h"

namespace nimscope {
namespace {

// Shows what imported text comes to in each format, or what is wrong with it, and lets the user choose.
class ImportDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ImportDialog)

public:
    // With the path of the file that was read, the user may have it read again in another encoding.
    ImportDialog(std::vector<Reading> readings, const QString& path, const Budget& budget, QWidget* parent)
        : QDialog(parent), task_(budget) {
        ui_.setupUi(this);
        connect(ui_.formats, &QListWidget::currentRowChanged, this, &ImportDialog::showResult);
        connect(ui_.formats, &QListWidget::itemDoubleClicked, ui_.buttons->button(QDialogButtonBox::Ok),
                &QPushButton::click);
        connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        new Notice(this, {&task_});
        ui_.encodingRow->setVisible(!path.isEmpty());
        ui_.encoding->addItems({"", "UTF-8", "UTF-16LE", "GB18030", "BIG5", "CP932", "EUC-JP", "CP949", "CP1252"});
        ui_.encoding->lineEdit()->setPlaceholderText(tr("Automatic"));
        connect(ui_.encoding, &QComboBox::currentTextChanged, this, [this, path](const QString& encoding) {
            ui_.formats->clear();
            task_.start(
                tr("Importing"),
                [path, name = encoding.trimmed().toStdString()](const Job& job) {
                    return readEveryWay(readFile(path, job), job, name);
                },
                [this](std::vector<Reading> again) { setReadings(std::move(again)); },
                [this](const Error& error) { ui_.result->setText(asSentence(error.report())); });
        });
        setReadings(std::move(readings));
    }

    [[nodiscard]] const std::vector<Position>& positions() const {
        return readings_[static_cast<std::size_t>(ui_.formats->currentRow())].positions;
    }

private:
    void setReadings(std::vector<Reading> readings) {
        readings_ = std::move(readings);
        for (const Reading& reading : readings_) {
            ui_.formats->addItem((reading.error ? "✗  " : "✓  ") + reading.format);
        }
        // One that works, a judge's being the less likely accident. Else the table whose error lies furthest in.
        const auto progress = [](const Reading& reading) {
            const Place place = reading.error ? reading.error->place().value_or(Place()) : Place{SIZE_MAX};
            return std::tuple(!reading.error, reading.needsConfirming == !reading.error, place.line, place.column);
        };
        ui_.formats->setCurrentRow(
            static_cast<int>(std::ranges::max_element(readings_, {}, progress) - readings_.begin()));
    }

    void showResult() {
        if (ui_.formats->currentRow() < 0) {
            ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
            return;
        }
        const Reading& reading = readings_[static_cast<std::size_t>(ui_.formats->currentRow())];
        ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(!reading.error);
        if (reading.error) {
            ui_.result->setText(tr("It cannot be read this way. %1").arg(asSentence(reading.error->report())));
            return;
        }
        const Position& first = reading.positions.front();
        const QString preview = first.weight() > 1000
                                    ? tr("Piles or bags: %1").arg(first.cellCount())
                                    : fontMetrics().elidedText(exactText(first), Qt::ElideRight, width() - 40);
        ui_.result->setText(reading.positions.size() == 1
                                ? tr("It gives this position:\n%1").arg(preview)
                                : tr("It gives %1 positions, each in a chapter of its own. The first:\n%2")
                                      .arg(reading.positions.size())
                                      .arg(preview));
        if (reading.remark) {
            ui_.result->setText(ui_.result->text() + "\n\n" + asSentence(*reading.remark));
        }
    }

    Ui::ImportDialog ui_;
    std::vector<Reading> readings_;
    BackgroundTask task_;
};

}  // namespace

std::vector<Position> askForReading(std::vector<Reading> readings, const QString& path, const Budget& budget,
                                    QWidget* parent) {
    ImportDialog dialog(std::move(readings), path, budget, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.positions() : std::vector<Position>();
}

}  // namespace nimscope
