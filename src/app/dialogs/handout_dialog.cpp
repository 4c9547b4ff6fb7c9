#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "app/handout_of.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "ui_handout_dialog.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostPreviewed = 12;

class HandoutDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::HandoutDialog)

public:
    HandoutDialog(Study& study, const QString& name, Handout::Kind kind, QWidget* parent)
        : TypingDialog(parent),
          chapters_(study.document().chapters()),
          previewing_(study.budget()),
          writing_(study.budget()) {
        ui_.setupUi(this);
        resize(size().boundedTo(parent->screen()->availableSize() * 0.92));
        ui_.title->setText(name);
        ui_.slides->setChecked(kind == Handout::Kind::Slides);
        ui_.paper->setCurrentIndex(QSettings().value("letterPaper").toBool() ? 1 : 0);
        ui_.error->hide();
        QPushButton* save = ui_.buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole);
        save->setDefault(true);
        connect(save, &QPushButton::clicked, this, &HandoutDialog::save);
        connect(ui_.buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                &HandoutDialog::print);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &TypingDialog::dismiss);
        delay_.setSingleShot(true);
        connect(&delay_, &QTimer::timeout, this, &HandoutDialog::preview);
        connect(ui_.title, &QLineEdit::textChanged, this, [this] { delay_.start(300ms); });
        for (const QAbstractButton* option :
             std::initializer_list<QAbstractButton*>{ui_.key, ui_.slides, ui_.notes, ui_.room}) {
            connect(option, &QAbstractButton::toggled, this, [this] { delay_.start(0ms); });
        }
        connect(ui_.paper, &QComboBox::currentIndexChanged, this, [this](int index) {
            QSettings().setValue("letterPaper", index == 1);
            delay_.start(0ms);
        });
        notice_ = new Notice(this, {&writing_});
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { delay_.start(50ms); }

private:
    [[nodiscard]] Handout handout() const {
        using enum Handout::Kind;
        const Handout::Kind onPaper = ui_.key->isChecked() ? Key : Worksheet;
        Handout made = handoutOf(chapters_, ui_.title->text(), ui_.slides->isChecked() ? Slides : onPaper);
        made.notes = ui_.notes->isChecked();
        made.roomToWrite = ui_.room->isChecked();
        return made;
    }

    [[nodiscard]] QPageSize pageOf(const Handout& made) const {
        return ui_.paper->currentIndex() == 1 && made.kind != Handout::Kind::Slides ? QPageSize(QPageSize::Letter)
                                                                                    : made.usualPage();
    }

    void fail(const QString& text) const {
        ui_.error->setText(text);
        ui_.error->show();
        ui_.status->clear();
    }

    void preview() {
        ui_.room->setEnabled(ui_.worksheet->isChecked());
        ui_.paper->setEnabled(!ui_.slides->isChecked());
        ui_.error->hide();
        ui_.status->setText(tr("Drawing the preview…"));
        const Handout made = handout();
        const int width = qRound((ui_.preview->viewport()->width() - 24) * devicePixelRatioF());
        previewing_.start(
            {},
            [made, page = pageOf(made), width](const Job& job) {
                return previewHandout(made, page, width, mostPreviewed + 1, job);
            },
            [this](const std::vector<QImage>& pages) { showPages(pages); },
            [this](const Error& error) { fail(asSentence(error.report())); });
    }

    void showPages(std::span<const QImage> pages) const {
        qDeleteAll(ui_.sheets->findChildren<QLabel*>());
        for (const QImage& page : pages.first(std::min(pages.size(), mostPreviewed))) {
            QPixmap picture = QPixmap::fromImage(page);
            picture.setDevicePixelRatio(devicePixelRatioF());
            auto* sheet = new QLabel;
            sheet->setPixmap(picture);
            ui_.pages->addWidget(sheet, 0, Qt::AlignTop | Qt::AlignHCenter);
        }
        ui_.status->setText(pages.size() > mostPreviewed
                                ? tr("The preview shows the first %1 pages.").arg(mostPreviewed)
                                : tr("%n page(s)", nullptr, static_cast<int>(pages.size())));
    }

    void save() {
        const Handout made = handout();
        const QString what =
            std::array{tr("worksheet"), tr("key"), tr("slides")}[static_cast<std::size_t>(made.kind)];
        const QString path = chooseFileToWrite(
            this, tr("Save as PDF"), (QString(made.title).replace('/', ' ').left(60) + ' ' + what).trimmed(), "pdf",
            "PDF");
        if (path.isEmpty()) {
            return;
        }
        writing_.start(
            tr("Writing the PDF"),
            [path, content = handoutPdf(made, pageOf(made))](const Job& job) { writeFile(path, content, job); },
            [this, path] { finish(tr("Saved as %1.").arg(path)); },
            [this, path](const Error& error) {
                fail(tr("%1 was not written: %2.").arg(path, toQString(error.report())));
            });
    }

    void print() {
        const Handout made = handout();
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        if (made.kind == Handout::Kind::Slides) {
            printer->setPageOrientation(QPageLayout::Landscape);
        } else {
            printer->setPageSize(pageOf(made));
        }
        QPrintDialog dialog(printer.get(), this);
        dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        printer->setFullPage(true);  // the handout keeps margins of its own
        writing_.start(
            tr("Printing"), [printer, made](const Job& job) { paintHandout(made, *printer, job); },
            [this] { finish(tr("It has gone to the printer.")); },
            [this](const Error& error) { fail(asSentence(error.report())); });
    }

    // The dialog stays, since the key is usually wanted next.
    void finish(const QString& text) const {
        ui_.title->setModified(false);
        notice_->say(text);
    }

    Ui::HandoutDialog ui_;
    std::vector<Chapter> chapters_;
    Notice* notice_;
    QTimer delay_;
    BackgroundTask previewing_;
    BackgroundTask writing_;
};

}  // namespace

void makeHandout(Study& study, const QString& name, Handout::Kind kind, QWidget* parent) {
    HandoutDialog(study, name, kind, parent).exec();
}

}  // namespace nimscope
