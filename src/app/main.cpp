#include <QApplication>
#include <QLoggingCategory>
#include <atomic>
#include <clocale>

#include "app/command_line.h"
#include "app/dialogs/standard_dialogs.h"
#include "app/practice_of.h"
#include "app/window/mac_habits.h"
#include "app/window/main_window.h"
#include "app/window/quick_start.h"
#include "common/language.h"
#include "model/support/error.h"
#include "model/support/standard_streams.h"

namespace nimscope {
namespace {

// Background work reports a lack of memory by itself. This does so for the window's own thread, so that the
// window stays open with its work.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            if (!running_) {
                throw;
            }
            if (!warning_.exchange(true)) {
                QMetaObject::invokeMethod(this, [this] { showWarning(); }, Qt::QueuedConnection);
            }
            return true;
        }
    }

    int run() {
        running_ = true;
        return exec();
    }

private:
    void showWarning() {
        warn(activeWindow(), MainWindow::tr("There was not enough memory to finish that. Save your work."));
        warning_ = false;
    }

    std::atomic<bool> running_ = false;  // an export from the command line must fail instead
    std::atomic<bool> warning_ = false;
};

void openLessonOrPractice(const CommandLine& arguments, CourseGuide& guide) {
    if (arguments.lesson) {
        const std::size_t lesson = arguments.indexOfLesson(guide.course());
        guide.open({lesson, arguments.indexOfChapter(guide.course()[lesson].chapters).value_or(0)});
    } else if (arguments.practice) {
        const Job job({}, {}, arguments.budget.read());
        const std::vector<Chapter> chapters = chaptersFor(arguments.practicePlan(job), job);
        guide.showPractice(chapters, arguments.indexOfChapter(chapters).value_or(0));
    }
}

int run(const CommandLine& arguments, char* program) {
    if (arguments.positions) {
        printPositions(arguments);
        return 0;
    }
    const Budget budget = arguments.budget.read();
    std::optional<Chapter> chapter;
    if (arguments.exportPath) {
        // A figure must not depend on the desktop, or need one.
#ifdef _WIN32
        qunsetenv("QT_QPA_PLATFORM");  // the offscreen platform has no fonts there
#else
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_IM_MODULE");
        // Qt would miss the desktop aloud.
        QLoggingCategory::setFilterRules("default.warning=false\nqt.qpa.windows=false");
    } else if (!arguments.practice && (arguments.position || !arguments.scripts.empty())) {
        chapter = arguments.chapterOfPosition();
    }
    QuickStart quickStart;
    int argc = 1;  // Qt would take --title for its own
    Application application(argc, &program);
    // Qt has adopted the user's locale. Lua and the JSON reader share one buffer for its decimal point, so it must
    // be C's.
    std::setlocale(LC_NUMERIC, "C");
    const std::jthread listingFonts = quickStart.listFonts();
    QApplication::setOrganizationName("Nimscope");
    QApplication::setApplicationName("Nimscope");
    QApplication::setDesktopFileName("org.nimscope.Nimscope");
    setLanguage(arguments.language ? QString::fromStdString(*arguments.language) : preferredLanguage());
    if (arguments.exportPath) {
        exportFromCommandLine(arguments);
        return 0;
    }
    MainWindow window;
#ifdef Q_OS_MACOS
    adoptMacHabits(window);
#endif
    window.study().budget() = budget;
    if (chapter) {
        chapter->title = MainWindow::tr("Position");
        window.files().show({*chapter});
    }
    openLessonOrPractice(arguments, window.guide());
    window.show();
    if (arguments.document && !arguments.encoding.empty()) {
        window.files().show(arguments.chaptersOfDocument());  // as a copy, because it would be saved in UTF-8
    } else if (arguments.document) {
        window.files().open(QString::fromStdString(*arguments.document));
    }
    window.presenter().setPresenting(arguments.present);
    QMetaObject::invokeMethod(
        &window,
        [&] {
            window.files().offerRecovery();
            if (arguments.contents || arguments.carryOn) {
                arguments.contents ? window.guide().showContents() : window.guide().carryOn();
            }
        },
        Qt::QueuedConnection);
    return application.run();
}

}  // namespace
}  // namespace nimscope

int main(int argc, char** argv) {
    using namespace nimscope;
    prepareStandardStreams();
    throwWhenGmpRunsOutOfMemory();
    try {
        CommandLine arguments;
        const std::optional<int> status = arguments.parse(argc, argv);
        return status ? *status : run(arguments, argv[0]);
    } catch (const Error& error) {
        return report(error);
    } catch (const std::bad_alloc&) {
        std::fputs("nimscope: out of memory\n", stderr);
        return exitStatus(Error::Kind::Limit);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "nimscope: %s\n", error.what());
        return exitStatus(Error::Kind::Limit);
    }
}
