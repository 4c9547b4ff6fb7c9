#include <QFile>
#include <QRegularExpression>
#include <QScreen>

#include "app/dialogs/dialogs.h"
#include "ui_manual_dialog.h"

namespace nimscope {
namespace {

constexpr int urlRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

QString resourceText(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

// The README's table says which pages there are, and in what order.
void listPages(QListWidget& list) {
    static const QRegularExpression link(R"(\]\((docs/[^)#]+\.md)\))");
    for (const QRegularExpressionMatch& match :
         link.globalMatch(resourceText("README.md").section("## Manual", 1))) {
        const QString text = resourceText(match.captured(1));
        auto* item = new QListWidgetItem(text.section('\n', 0, 0).mid(2), &list);
        item->setData(urlRole, QUrl("qrc:/" + match.captured(1)));
        item->setData(textRole, text);
    }
}

void selectPage(QListWidget& list, const QUrl& url) {
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->data(urlRole).toUrl() == url) {
            list.setCurrentRow(row);
        }
    }
}

// Goes on to the next match, and round to the first.
void findNext(const Ui::ManualDialog& ui) {
    if (!ui.manualSearch->text().isEmpty() && !ui.page->find(ui.manualSearch->text())) {
        ui.page->moveCursor(QTextCursor::Start);
        ui.page->find(ui.manualSearch->text());
    }
}

void keepPagesWith(const Ui::ManualDialog& ui, const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < ui.pages->count(); ++row) {
        QListWidgetItem* item = ui.pages->item(row);
        item->setHidden(!item->data(textRole).toString().contains(words, Qt::CaseInsensitive));
        first = first == nullptr && !item->isHidden() ? item : first;
    }
    ui.nothingFound->setVisible(first == nullptr);
    if (first != nullptr && ui.pages->currentItem()->isHidden()) {
        ui.pages->setCurrentItem(first);
    }
    if (!words.isEmpty()) {
        ui.page->moveCursor(QTextCursor::Start);
        findNext(ui);
    }
}

}  // namespace

// Not modal, so that one can try things while reading.
void showManual(const QString& page, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ManualDialog ui;
    ui.setupUi(dialog);
    dialog->resize(dialog->size().boundedTo(parent->screen()->availableSize() * 0.9));
    ui.nothingFound->hide();
    ui.buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);  // Enter finds the next match
    listPages(*ui.pages);
    QObject::connect(ui.pages, &QListWidget::currentItemChanged, dialog, [ui](const QListWidgetItem* item) {
        if (const QUrl url = item->data(urlRole).toUrl(); url != ui.page->page()) {
            ui.page->setSource(url);
            findNext(ui);
        }
    });
    QObject::connect(ui.page, &QTextBrowser::sourceChanged, dialog,
                     [ui] { selectPage(*ui.pages, ui.page->page()); });
    QObject::connect(ui.manualSearch, &QLineEdit::textChanged, dialog,
                     [ui](const QString& words) { keepPagesWith(ui, words); });
    QObject::connect(ui.manualSearch, &QLineEdit::returnPressed, dialog, [ui] { findNext(ui); });
    QObject::connect(ui.page, &QTextBrowser::backwardAvailable, ui.back, &QWidget::setEnabled);
    QObject::connect(ui.back, &QPushButton::clicked, ui.page, &QTextBrowser::backward);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->show();
    ui.page->setSource(QUrl("qrc:/docs/" + page + ".md"));
    ui.page->setFocus();
}

}  // namespace nimscope
