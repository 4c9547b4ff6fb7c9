#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/window/glossary.h"
#include "ui_help_dialog.h"

namespace nimscope {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(nimscope::Help)
};

// Not modal, so that one can try things while reading.
void openReader(const QString& title, const QString& html, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::HelpDialog ui;
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    dialog->resize(dialog->size().boundedTo(parent->screen()->availableSize() * 0.9));
    ui.page->document()->setDocumentMargin(14);
    ui.page->setFocus();
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->show();
    ui.page->setHtml(html);
}

// "&File" and "ファイル(&F)" both lose their mark.
QString withoutMnemonic(QString text) {
    static const QRegularExpression mark("\\(&.\\)|&");
    return text.remove(mark);
}

QString row(const QString& keys, const QString& meaning) {
    return "<tr><td width='32%'><b>" + keys.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped() +
           "</td></tr>";
}

QString rowsOf(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            rows += rowsOf(*action->menu());
        } else if (!action->shortcut().isEmpty()) {
            rows += row(action->shortcut().toString(QKeySequence::NativeText), withoutMnemonic(action->text()));
        }
    }
    return rows;
}

QString section(const QString& title, const QString& rows) {
    return rows.isEmpty()
               ? rows
               : "<h3>" + title.toHtmlEscaped() + "</h3><table width='100%' cellspacing='2'>" + rows + "</table>";
}

}  // namespace

void showShortcuts(const QMenuBar& menus, QWidget* parent) {
    QString html = section(
        Help::tr("On the board"),
        row("← →  Home  End", Help::tr("Select a pile, a heap or one metal of a bag")) +
            row("↑ ↓", Help::tr("Change the count; in play, how many to take")) +
            row("0–9", Help::tr("Type a count")) + row("Enter", Help::tr("Type the count; in play, pick or take")) +
            row("Insert  A  Delete", Help::tr("Insert before, add after, remove")) +
            row("D", Help::tr("In play, draw an arrow from here to the next D, or a ring if that is here too")) +
            row("Esc", Help::tr("Drop a half-made move")));
    html += section(Help::tr("On a chart"), row("+ −", Help::tr("Zoom")) + row("← → ↑ ↓", Help::tr("Pan")) +
                                                row("Home", Help::tr("Reset the zoom")));
    html += section(Help::tr("In the history"), row("M", Help::tr("Make this the main line")) +
                                                    row("Delete", Help::tr("Delete from this move on")));
    html +=
        section(Help::tr("Marking positions"), row("← → ↑ ↓", Help::tr("Select a position")) +
                                                   row("P  N  L  R", Help::tr("Mark it, and go on to the next")) +
                                                   row("Enter", Help::tr("Check the marks")));
    for (const QAction* menu : menus.actions()) {
        html += section(withoutMnemonic(menu->text()), rowsOf(*menu->menu()));
    }
    openReader(Help::tr("Keyboard shortcuts"), html, parent);
}

void showGlossary(QWidget* window) { openReader(Help::tr("Symbols and terms"), glossaryPage(*window), window); }

void showAbout(QWidget* parent) {
    MessageBox about(
        QMessageBox::NoIcon,
        Help::tr("Nimscope %1\nA workbench for combinatorial games, with exact values.\n\nIt runs on Qt %2 "
                 "and GMP. Linking Qt Charts puts "
                 "this program under GPL-3.0. The translations are model-translated.")
            .arg(NIMSCOPE_VERSION, qVersion()),
        QMessageBox::Ok, parent);
    about.setIconPixmap(parent->windowIcon().pixmap(64));
    about.exec();
}

}  // namespace nimscope
