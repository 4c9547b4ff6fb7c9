#include <QApplication>
#include <QLoggingCategory>

#include "app/batch_export.h"
#include "app/main_window.h"
#include "common/language.h"

namespace nimscope {
namespace {

int run(const CommandLine& arguments, char* program) {
    if (arguments.positions) {
        printPositions(arguments);
        return 0;
    }
    std::optional<Chapter> chapter;
    if (arguments.exportPath) {
        // A figure must not depend on the desktop, or need one.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_IM_MODULE");
        QLoggingCategory::setFilterRules("default.warning=false");  // Qt would miss the desktop aloud
    } else if (arguments.position || !arguments.scripts.empty()) {
        chapter = arguments.chapterOfPosition();
    }
    int argc = 1;  // Qt would take --title for its own
    const QApplication application(argc, &program);
    QApplication::setOrganizationName("Nimscope");
    QApplication::setApplicationName("Nimscope");
    QApplication::setDesktopFileName("org.nimscope.Nimscope");
    setLanguage(arguments.language ? QString::fromStdString(*arguments.language) : preferredLanguage());
    if (arguments.exportPath) {
        exportFromCommandLine(arguments);
        return 0;
    }
    MainWindow window;
    if (chapter) {
        chapter->title = MainWindow::tr("Position");
        window.files().show({*chapter});
    }
    window.show();
    if (arguments.document && !arguments.encoding.empty()) {
        window.files().show(arguments.chaptersOfDocument());  // as a copy, because it would be saved in UTF-8
    } else if (arguments.document) {
        window.files().open(QString::fromStdString(*arguments.document));
    }
    window.presenter().setPresenting(arguments.present);
    QMetaObject::invokeMethod(&window.files(), &FileActions::offerRecovery, Qt::QueuedConnection);
    return QApplication::exec();
}

}  // namespace
}  // namespace nimscope

int main(int argc, char** argv) {
    using namespace nimscope;
    try {
        CommandLine arguments;
        const std::optional<int> status = arguments.parse(argc, argv);
        return status ? *status : run(arguments, argv[0]);
    } catch (const Error& error) {
        return report(error);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "nimscope: %s\n", error.what());
        return exitStatus(Error::Kind::Limit);
    }
}
