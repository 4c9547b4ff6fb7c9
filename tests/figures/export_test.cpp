// Runs the real program with no display, and reads its files with programs that are not Qt.
#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "common/files.h"
#include "figures/charts/data_text.h"
#include "figures/export/figure.h"
#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

const QString awkwardTitle = QStringLiteral("G(n)<k & <b>x</b> 100% 必胜");
const QString sum = QStringLiteral("stones(3,0,2,1) + coins(5,1) + coins(0,1) + kayles(5) + domineering(2x3)");

bool mayLackTex() {
    return (onWindows || qEnvironmentVariable("CI") != "true") &&
           (QStandardPaths::findExecutable("kpsewhich").isEmpty() ||
            run("kpsewhich", {"pgfplots.sty"}).status != 0);
}

QStringList textsOfSvg(const QString& svg) {
    QStringList texts;
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return texts;
}

}  // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    static void everyFigureInEveryFormat_data() {
        QTest::addColumn<QString>("figure");
        for (const QString& figure : figureNames()) {
            QTest::newRow(qPrintable(figure)) << figure;
        }
    }

    void everyFigureInEveryFormat() {
        QFETCH(const QString, figure);
        const QStringList flags{
            "--figure",   figure,
            "--position", figure == graphFigure || figure == lineFigure ? "nim(1,2)" : sum + " + goldsilver(2,1)",
            "--script",   examplePath("goldsilver"),
            "--title",    awkwardTitle,
            "--width",    "100mm",
            "--height",   "2.5in"};

        const QString svg = exported("a.svg", flags);
        QVERIFY(textsOfSvg(svg).contains(awkwardTitle) && !svg.contains("<image"));
        exported("a.png", flags);
        QCOMPARE(QImage(path("a.png")).size(), QSize(1181, 750));
        QCOMPARE(QImage(path("a.png")).dotsPerMeterX(), 11811);

        QVERIFY(exported("a.tex", flags).contains("G(n)$<$k \\& $<$b$>$x$<$/b$>$ 100\\% \\nimcjk{gbsn}{必胜}"));
        exported("a.pdf", flags);

        SKIP_ON_WINDOWS("rsvg-convert and poppler");
        QCOMPARE(run("rsvg-convert", {"-d", "254", "-p", "254", "-o", path("svg.png"), path("a.svg")}).status, 0);
        QCOMPARE(QImage(path("svg.png")).size(), QSize(1000, 635));

        const Run info = run("pdfinfo", {path("a.pdf")});
        QVERIFY2(info.output.contains("283.465 x 180 pts") && info.errors.isEmpty(), qPrintable(info.output));
        QVERIFY(run("pdftotext", {path("a.pdf"), "-"}).output.contains("G(n)<k & <b>x</b> 100%"));
        QCOMPARE(run("pdfimages", {"-list", path("a.pdf")}).output.count('\n'), 2);  // the header alone
    }

    static void texCompiles_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("printed");
        QTest::newRow("commands") << "\\input{x} #$%& é ≤ ☃" << "\\input{x} #$%& é ≤ [U+2603]";
        QTest::newRow("Chinese") << "必胜策略" << "必胜策略";
        QTest::newRow("kanji alone") << "必勝戦略" << "必勝戦略";
        QTest::newRow("both fonts") << "胜と勝・＼～" << "胜と勝・＼～";
        QTest::newRow("in neither font") << "a㐀ｱ㊗𠮷한" << "a[U+3400][U+FF71][U+3297][U+20BB7][U+D55C]";
        QTest::newRow("wider than the page") << QString(20, u'ж') + 'z' << QString("[U+0436]").repeated(20) + 'z';
    }

    void texCompiles() {
        QFETCH(const QString, title);
        QFETCH(QString, printed);
        if (mayLackTex()) {
            QSKIP("pdflatex with pgfplots is not installed");
        }
        exported("b.tex", {"--figure", "sg", "--position", sum, "--title", title, "--width", "120mm"});
        const Run tex =
            run("pdflatex", {"-interaction=nonstopmode", "-output-directory", folder_.path(), path("b.tex")});
        QVERIFY2(tex.status == 0, qPrintable("pdflatex failed or is missing: " + tex.output.right(600)));
        QVERIFY(!text(readFile(path("b.log"))).contains("Missing character"));
        QVERIFY(run("pdfinfo", {path("b.pdf")}).output.contains(QRegularExpression("Pages: +1\\n")));
        // pdftotext leaves out what is off the page. Bold CJK is each character struck three times.
        static const QRegularExpression space("\\s");
        static const QRegularExpression restruck("([^\\x00-\\x7f])\\1+");
        QString found = run("pdftotext", {"-raw", path("b.pdf"), "-"}).output;
        found = found.remove(space).replace(restruck, "\\1").normalized(QString::NormalizationForm_C);
        QVERIFY2(found.contains(printed.remove(space)), qPrintable(found));
    }

    void theGalleryCompilesInsideAnArticle() {
        if (mayLackTex()) {
            QSKIP("pdflatex with pgfplots is not installed");
        }
        QString pictures;
        for (QString& line :
             text(readFile(sourceFile("docs/gallery.md"))).split('\n').filter(QRegularExpression("^nimscope "))) {
            const QStringList words = QProcess::splitCommand(line.replace('\'', '"'));
            QVERIFY(QFile::exists(sourceFile("docs/gallery/" + words[2])));
            const QString tex = exported("g.tex", words.mid(3));
            const qsizetype start = tex.indexOf("\\begin{tikzpicture}");
            pictures += tex.mid(start, tex.indexOf("\\end{lrbox}") - start) + "\n\\par\n";
        }
        QVERIFY(pictures.count("\\begin{tikzpicture}") > 15);
        writeFile(path("paper.tex"),
                  contentOf(("\\documentclass{article}\n\\usepackage{pgfplots}\n\\begin{document}\n" + pictures +
                             "\\end{document}\n")
                                .toStdString()));
        const Run tex =
            run("pdflatex", {"-interaction=nonstopmode", "-output-directory", folder_.path(), path("paper.tex")});
        QVERIFY2(tex.status == 0, qPrintable(tex.output.right(600)));
    }

    void anSvgCanDoWithoutFonts() {
        const QStringList flags{"--figure", "convergence", "--position", "coins(5,1)", "--font", "DejaVu Serif"};
        QVERIFY(exported("a.svg", flags).contains("font-family=\"DejaVu Serif, "));
        QVERIFY(textsOfSvg(exported("a.svg", flags + QStringList{"--text-as-paths"})).empty());
    }

    void panelsComeFromAnyChapter() {
        const QStringList texts = textsOfSvg(exported(
            "a.svg", {"--figure", "board@1,error@2", sourceFile("tests/fixtures/document/version-1.nimscope")}));
        QVERIFY(!texts.filter(QRegularExpression("^\\(a\\)")).empty() && !texts.filter("(b) The distance").empty());
    }

    // Unicode has a code for each joined form of a letter, and those need no shaping.
    void arabicLettersJoin() {
        const auto picture = [this](const QString& title) {
            exported("a.png", {"--figure", "board", "--position", "1", "--title", title});
            return QImage(path("a.png"));
        };
        QCOMPARE(picture("\u0644\u0639\u0628\u0629"), picture("\ufedf\ufecc\ufe92\ufe94"));
    }

    void anSvgKeepsARightToLeftTextWhole() {
        const QString mixed = "Nim: لعبة (سلام), שלום 12";
        const QString arabic = "لعبة (Nim)!";
        const QStringList flags{"--figure", "board", "--position", "1", "--title"};
        QVERIFY(textsOfSvg(exported("a.svg", flags + QStringList{mixed})).contains(mixed));
        QVERIFY(textsOfSvg(exported("a.svg", flags + QStringList{arabic}))
                    .contains(QChar(0x202b) + arabic + QChar(0x202c)));
    }

    static void onlyAPlainNumberMayStartWithASign() {
        const QStringList cells{"-1",  "-3/4", "-0.5", "-1e-05", "-1Miny(1)", "-1*",
                                "+-1", "-1+2", "@a",   " =1",    "*2"};
        for (const char separator : {',', '\t'}) {
            std::string written;
            dataText({{"n"}, 1, [&](std::int64_t) { return QStringList(cells); }}, separator)(
                [&](std::string_view bytes) { written += bytes; }, {});
            QCOMPARE(text(written).replace(separator, '|'),
                     "n\n-1|-3/4|-0.5|-1e-05|'-1Miny(1)|'-1*|'+-1|'-1+2|'@a|' =1|*2\n");
        }
    }

    void csvHasExactValuesAndNoFormula() {
        QCOMPARE(exported("a.csv", {"--figure", "convergence", "--position", "0", "--from", "3", "--to", "4",
                                    "--title", "=1+\"2\""}),
                 "d,c(d),decimal,title\n3,3/4,0.75,\"'=1+\"\"2\"\"\"\n4,5/8,0.625,\n");
        QCOMPARE(exported("a.csv", {"--figure", "convergence", "--position", "0", "--from", "70", "--to", "70"}),
                 "d,c(d),decimal\n70,c(70),0.66666666666666667\n");
    }

    void theDesktopsScaleMakesNoDifference() {
        const QStringList flags{"--figure", "convergence", "--position", sum};
        const QString plain = exported("a.svg", flags);
        environment_.insert("QT_SCALE_FACTOR", "2");
        environment_.insert("QT_FONT_DPI", "150");
        QCOMPARE(exported("a.svg", flags), plain);
        environment_.remove("QT_SCALE_FACTOR");
        environment_.remove("QT_FONT_DPI");
    }

    void savedSettingsAreUsed() {
        exported("a.png", {"--figure", "coin-map", "--chapter", "2",
                           sourceFile("tests/fixtures/document/version-1.nimscope")});
        const QImage image(path("a.png"));
        QCOMPARE(image.size(), QSize(700, 800));
        QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        QVERIFY(image.allGray());
    }

    void aBoardNeedsNoValue() {
        const Run result = run(WINDOW_PROGRAM,
                               {"--export", path("large.svg"), "--figure", "board", "--megabytes", "5",
                                "--position", "domineering(8x8) - domineering(8x8)"},
                               {}, environment_);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QVERIFY(QFile(path("large.svg")).size() > 1000);
    }

    static void refuses_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no unit") << "--figure sg --position stones(1) --width 85" << 2
                                 << "--width: expected a length with its unit";
        QTest::newRow("no piles") << "--figure sg --position 1" << 2 << "no game in this position has the figure";
        QTest::newRow("past the end") << "--figure sg --position stones(1) --to 5" << 2
                                      << "--to: expected a whole number from 0 to 0";
        QTest::newRow("backwards") << "--figure error --position 1 --from 5 --to 2" << 2 << "must run forwards";
        QTest::newRow("bad position") << "--figure sg --position stones(-1)" << 2 << "line 1, column 8";
        QTest::newRow("no such file") << "--figure sg /no/such.nimscope" << 2 << "/no/such.nimscope: ";
        QTest::newRow("no such figure")
            << "--figure sg,pie --position nim(1)" << 2 << "--figure: expected one or more of board";
        QTest::newRow("no such chapter") << "--figure sg,board@2 --position nim(1)" << 2 << "a chapter from 1 to 1";
        QTest::newRow("no such font") << "--figure sg --position nim(1) --font Nonesuch" << 2
                                      << "--font: no font named";
        QTest::newRow("no such game") << "--figure sg --position nim(1) --with chess" << 2 << "chess";
        QTest::newRow("no heaps") << "--figure sg --position nim(1) --with toads" << 2 << "cannot share a chart";
        QTest::newRow("no heights") << "--figure error --position 1 --y-to 3" << 2 << "takes no --y-from";
        QTest::newRow("large graph") << "--figure game-graph --position nim(9,9,9)" << 3
                                     << "more than 64 positions";
        QTest::newRow("budget") << "--figure thermograph --position domineering(8x8) --seconds 1" << 3 << "1 s";
        QTest::newRow("huge") << "--figure board --position 1 --width 1000mm --height 1000mm" << 3
                              << "at most 100000000 pixels";
    }

    void refuses() {
        QFETCH(const QString, flags);
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Run result =
            run(WINDOW_PROGRAM, QStringList{"--export", path("none.png")} + flags.split(' '), {}, environment_);
        QCOMPARE(result.status, status);
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        QVERIFY(!QFile::exists(path("none.png")));
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    QString exported(const QString& name, const QStringList& flags) {
        const Run result = run(WINDOW_PROGRAM, QStringList{"--export", path(name)} + flags, {}, environment_);
        QTest::qVerify(result.status == 0 && result.errors.isEmpty(), "a quiet export", qPrintable(result.errors),
                       __FILE__, __LINE__);
        return result.status == 0 ? text(readFile(path(name))) : QString();
    }

    QTemporaryDir folder_;
    QProcessEnvironment environment_ = withoutDisplay();
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
