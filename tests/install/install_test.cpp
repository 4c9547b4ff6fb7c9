// Installs the build, moves the tree, and uses it as a stranger would.
#include <QDir>
#include <QFile>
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

    void theDesktopFilesAreValid() {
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
