// Installs the build, moves the tree, and uses it as a stranger would.
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "support/checks.h"
#include "support/process.h"

using namespace nimscope::test;

namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    const Run result = run(program, arguments, {}, withoutDisplay());
    QTest::qVerify(result.status == 0, qPrintable(program), qPrintable(result.output + result.errors), __FILE__,
                   __LINE__);
    return result.output;
}

QString contentOf(const QString& path) {
    QFile file(path);
    QTest::qVerify(file.open(QIODevice::ReadOnly), qPrintable(path), "", __FILE__, __LINE__);
    return QString::fromUtf8(file.readAll());
}

// The first block of code in that language on a page of the manual.
QString blockOf(const QString& page, const QString& language) {
    return page.section("```" + language + '\n', 1, 1).section("```", 0, 0);
}

}  // namespace

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
#ifdef Q_OS_MACOS
        QSKIP("this is the tree that Linux has");
#endif
        outputOf(CMAKE_PROGRAM, {"--install", BUILD_DIR, "--prefix", folder_.filePath("first")});
        QVERIFY(QDir(folder_.path()).rename("first", "moved"));
    }

    void theProgramsUseTheMovedLibrary() {
        QVERIFY(outputOf("ldd", {path("bin/nimscope-cli")}).contains(path("bin/../")));
        QCOMPARE(outputOf(path("bin/nimscope-cli"),
                          {"solve", "--format", "hnoi2007", sourceFile("tests/fixtures/judge/hnoi2007.txt")}),
                 "0 2 3\n1\n-1 -1 -1\n0\n");
        outputOf(path("bin/nimscope"), {"--lang", "ja", "--export", path("a.pdf"), "--figure", "sg",
                                        path("share/nimscope/lessons/nim.nimscope")});
        QVERIFY(outputOf("pdffonts", {path("a.pdf")}).contains("CJKjp", Qt::CaseInsensitive));
    }

    // This program was written for the first release, and must never need a change.
    void anotherProjectFindsThePackage() { QCOMPARE(buildAndRun("example"), "27/64 L take 1 gold\n<\n"); }

    void theManualsProgramPrintsWhatTheManualSays() {
        const QString page = contentOf(path("share/doc/nimscope/docs/library.md"));
        QCOMPARE(blockOf(page, "cpp"), contentOf(sourceFile("tests/install/pins/pins.cpp")));
        QCOMPARE(blockOf(page, "cmake"), contentOf(sourceFile("tests/install/pins/CMakeLists.txt")));
        QCOMPARE(buildAndRun("pins"), blockOf(page, "text"));
    }

    // The model is not compiled a second time: this reads how it would be, and compiles the project's own file.
    void anotherProjectFetchesTheLibraryAlone() {
        const QString repository = folder_.filePath("nimscope.git");
        outputOf("git", {"init", "--bare", "--initial-branch=main", repository});
        const QStringList git{
            "-C",          SOURCE_DIR, "--git-dir=" + repository, "--work-tree=.", "-c", "user.name=Test", "-c",
            "user.email=", "-c",       "commit.gpgSign=false"};
        outputOf("git", git + QStringList{"add", "CMakeLists.txt", "cmake", "resources", "src", "tests"});
        outputOf("git", git + QStringList{"commit", "--message=Nimscope"});

        const QDir project(folder_.filePath("fetching"));
        QVERIFY(project.mkpath("."));
        QVERIFY(
            QFile::copy(sourceFile("tests/install/fetched/CMakeLists.txt"), project.filePath("CMakeLists.txt")));
        QVERIFY(QFile::copy(sourceFile("tests/install/pins/pins.cpp"), project.filePath("pins.cpp")));
        QVERIFY(contentOf(sourceFile("docs/library.md")).contains(contentOf(project.filePath("CMakeLists.txt"))));
        const QString build = project.filePath("build");
        outputOf(CMAKE_PROGRAM, {"-S", project.path(), "-B", build, "-GNinja",
                                 "-DCMAKE_CXX_FLAGS=", "-DNIMSCOPE_URL=file://" + repository});

        const QString cache = contentOf(build + "/CMakeCache.txt");
        QVERIFY(cache.contains("\nCMAKE_BUILD_TYPE:STRING=\n"));
        QVERIFY(!cache.contains(
            QRegularExpression("\n(Qt6|CLI11|nlohmann|NIMSCOPE_(?!URL)|CPACK|CMAKE_INSTALL_BINDIR)")));
        const QString commands = outputOf("ninja", {"-C", build, "-t", "commands"});
        QVERIFY(commands.contains("src/model/games/registry.cpp"));
        for (const char* unwanted : {"src/cli", "/tests/", " -Wall", " -Werror", "CCACHE", "FolderOrder"}) {
            QVERIFY2(!commands.contains(unwanted), unwanted);
        }
        const QString own = commands.split('\n').filter("-o CMakeFiles/pins.dir/pins.cpp.o -c").join("");
        QVERIFY2(own.contains("src/model/public") && own.count(" -I") == 1 && !own.contains(" -D"),
                 qPrintable(own));
        outputOf("ninja", {"-C", build, "CMakeFiles/pins.dir/pins.cpp.o"});
        outputOf(CMAKE_PROGRAM, {"--install", build, "--prefix", project.filePath("installed")});
        QVERIFY(!project.exists("installed"));
    }

    void theDesktopFilesAreValid() {
        if (qEnvironmentVariable("CI") != "true" &&
            (QStandardPaths::findExecutable("appstreamcli").isEmpty() ||
             QStandardPaths::findExecutable("desktop-file-validate").isEmpty())) {
            QSKIP("appstreamcli or desktop-file-validate is not installed");
        }
        QCOMPARE(outputOf("desktop-file-validate", {path("share/applications/org.nimscope.Nimscope.desktop")}), "");
        outputOf("appstreamcli",
                 {"validate", "--no-net", path("share/metainfo/org.nimscope.Nimscope.metainfo.xml")});
    }

    void bashCompletes() {
        const auto complete = [this](const QString& words) {
            const QString script =
                "source $0; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _nimscope $1; echo ${COMPREPLY[*]}";
            return outputOf("bash", QStringList{"-c", script, path("share/bash-completion/completions/nimscope")} +
                                        (path("bin/") + words).split(' '));
        };
        QCOMPARE(complete("nimscope-cli an"), "analyze\n");
        QCOMPARE(complete("nimscope-cli solve --format u"), "uva1378\n");
        QCOMPARE(complete("nimscope --fi"), "--figure\n");
    }

private:
    [[nodiscard]] QString path(const QString& inside) const { return folder_.filePath("moved/" + inside); }

    // Builds a project of tests/install against the moved tree, and returns what its program prints.
    [[nodiscard]] QString buildAndRun(const QString& name) const {
        outputOf(CMAKE_PROGRAM, {"-S", sourceFile("tests/install/" + name), "-B", path(name), "-GNinja",
                                 "-DCMAKE_PREFIX_PATH=" + path("")});
        outputOf(CMAKE_PROGRAM, {"--build", path(name)});
        return outputOf(path(name + '/' + name), {});
    }

    QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
