#include "support/driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QListView>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "app/widgets/lazy_panel.h"
#include "app/window/notice.h"
#include "app/window/quick_start.h"
#include "common/language.h"

namespace nimscope::test {
namespace {

// The offscreen platform warns of each window feature that it lacks, which buries a real failure.
void dropPlatformWarnings() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support")) {
                next(type, context, message);
            }
        });
}

QWidget* keyTarget(QWidget* window) {
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window;
}

}  // namespace

void isolateUserFiles() {
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    QCoreApplication::setOrganizationName("Nimscope");
    QCoreApplication::setApplicationName("Nimscope");
#ifdef _WIN32
    // Windows has one folder of data for all tests, so each program starts by emptying it.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    QStandardPaths::setTestModeEnabled(true);
    [[maybe_unused]] static const bool emptied =
        qEnvironmentVariableIsEmpty("SHARED_DATA_HOME") &&
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
#endif
    QSettings().clear();
}

Driver::Driver() {
    isolateUserFiles();
    dropPlatformWarnings();
#ifdef _WIN32
    [[maybe_unused]] static const std::jthread fonts =
        QuickStart().listFonts();  // the ones that the packages bring
#endif
    setLanguage("en");
    window = std::make_unique<MainWindow>();
    window->setWindowState(Qt::WindowNoState);
    window->resize(1366, 768);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get())) {
        qFatal("the window did not come up");
    }
}

void Driver::makeEveryPanel() const {
    for (LazyPanel* place : window->findChildren<LazyPanel*>()) {
        place->panel();
    }
}

QString Driver::notice() const { return window->findChild<Notice*>()->findChild<QLabel*>()->text(); }

QStringList Driver::history() const {
    const QAbstractItemModel* model = find<QListView>("line")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows << model->index(row, 0).data().toString();
    }
    return rows;
}

void Driver::chooseFromMenu(const QString& menuKey, const QString& keys) const {
    press(menuKey);
    for (const QString& key : keys.split(' ')) {
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keySequence(QApplication::activePopupWidget(), QKeySequence(key));
    }
}

CellBox Driver::box(std::size_t slot) const {
    QApplication::processEvents();
    return *board()->boardLayout().find(study().position().cellAt(slot));
}

void Driver::press(const QString& keys) const {
    if (QApplication::activeModalWidget() == nullptr && !window->isActiveWindow()) {
        window->activateWindow();  // no window manager is here to do it after a dialog
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }
    for (const QString& key : keys.split(' ')) {
        QTest::keySequence(keyTarget(window.get()), QKeySequence(key));
    }
}

void Driver::type(const QString& characters) const {
    for (const QChar character : characters) {
        QTest::keyClicks(keyTarget(window.get()), character);
    }
}

void Driver::paste(const QString& content) const {
    QGuiApplication::clipboard()->setText(content);
    press("Ctrl+1 Ctrl+V");
}

void Driver::enter(const QString& notation) const {
    press("Ctrl+L");
    type(notation);
    press("Return");
}

void Driver::addGame(const QString& search) const {
    onNextDialog([search](QDialog& gallery) {
        gallery.findChild<QLineEdit*>("search")->setText(search);
        gallery.findChild<QAbstractButton*>("addToSum")->click();
    });
    trigger("addGame");
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
}

void Driver::click(const QRectF& onBoard) const {
    QTest::mouseClick(board()->viewport(), Qt::LeftButton, {}, onBoard.center().toPoint());
}

void Driver::drag(const QRectF& from, const QRectF& to, Qt::MouseButton button) const {
    QWidget* surface = board()->viewport();
    QTest::mousePress(surface, button, {}, from.center().toPoint());
    QMouseEvent move(QEvent::MouseMove, to.center(), surface->mapToGlobal(to.center()), Qt::NoButton, button, {});
    QApplication::sendEvent(surface, &move);
    QTest::mouseRelease(surface, button, {}, to.center().toPoint());
}

void onNextDialog(const std::function<void(QDialog&)>& act) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, act] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            act(*dialog);
        }
    });
    poll->start(5);
}

void answerNextQuestion(QMessageBox::StandardButton button, QString* text) {
    onNextDialog([button, text](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        box.button(button)->click();
    });
}

void turnWheel(QWidget* widget, QPointF at, int notches) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
}

}  // namespace nimscope::test
