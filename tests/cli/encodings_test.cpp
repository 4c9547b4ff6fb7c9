#include <QTemporaryDir>
#include <QTest>

#include "model/import/tables.h"
#include "support/process.h"

#ifdef _WIN32
#include <windows.h>

#include <QStringEncoder>
#endif

using namespace nimscope::test;

namespace {

QByteArray encoded(const QString& text, const QString& encoding) {
#ifdef _WIN32
    if (encoding.startsWith("UTF")) {
        return QStringEncoder(qPrintable(encoding))(text);
    }
    const QMap<QString, UINT> pages{
        {"cp1252", 1252}, {"CP932", 932}, {"GB18030", 936}, {"GBK", 936}, {"IBM037", 37}};
    QByteArray bytes(4 * text.size(), 0);
    return bytes.left(WideCharToMultiByte(pages[encoding], 0, text.toStdWString().c_str(), int(text.size()),
                                          bytes.data(), int(bytes.size()), nullptr, nullptr));
#else
    QProcess iconv;
    iconv.start("iconv", {"-f", "UTF-8", "-t", encoding});
    iconv.write(text.toUtf8());
    iconv.closeWriteChannel();
    iconv.waitForFinished();
    return iconv.readAllStandardOutput();
#endif
}

Run cli(const QString& arguments, const QByteArray& input) { return run(CLI_PROGRAM, arguments.split(' '), input); }

}  // namespace

class EncodingsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyCommandReadsTheNamedEncoding() {
        for (const auto& [arguments, text] :
             std::vector<std::pair<QString, QString>>{{"solve --format uva1378", "4\n1 0 1 100\n0\n"},
                                                      {"analyze --file -", "±1 + nim(2)"},
                                                      {"explain --as stones --file -", "Übung\n1\u00a0201;3;0"},
                                                      {"check coins --against -", "Übung\n0 1 1/2"}}) {
            const Run plain = cli(arguments, text.toUtf8());
            QCOMPARE(plain.status, 0);
            for (const QString encoding : {"UTF-16BE", "UTF-32", "cp1252", "GB18030", "IBM037"}) {
                if (onWindows && encoding == "GB18030") {
                    continue;  // Wine has only GBK, which lacks these letters
                }
                QCOMPARE(cli(arguments + " --encoding " + encoding, encoded(text, encoding)).output, plain.output);
            }
            for (const QString marked : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
                QCOMPARE(cli(arguments, encoded(QChar(0xfeff) + text, marked)).output, plain.output);
            }
        }
    }

    static void scriptsDoToo() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("down.lua"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(encoded("function moves(n) if n > 0 then move(n - 1) end end", "UTF-16BE"));
        file.close();
        QCOMPARE(
            run(CLI_PROGRAM, {"--encoding", "UTF-16BE", "--script", file.fileName(), "table", "down", "--to", "2"})
                .output,
            "n,value\n0,0\n1,1\n2,0\n");
    }

    static void headersShowALegacyEncoding() {
        for (const auto& [encoding, headers] : std::vector<std::pair<QString, QString>>{
                 {"GB18030", "序号 序號 编号 索引 下标 堆 袋子 石子数 数量 个数 金币 金幣 黄金 银 銀"},
                 {"CP932", "番号 行 項番 連番 山 袋 石 個数 金貨 ゴールド 銀貨 シルバー"}}) {
            for (const QString& header : headers.split(' ')) {
                const std::string table = encoded(header + "\n1\n", encoding).toStdString();
                QCOMPARE(QString::fromStdString(nimscope::decodeTable(table, {})), header + "\n1\n");
                QCOMPARE(nimscope::decodeTable(header.toStdString(), {}), header.toStdString());
            }
        }
    }

    static void theyDoInATableOfValuesToo() {
        for (const auto& [encoding, header] : std::vector<std::pair<QString, QString>>{
                 {"GBK", "SG值,堆大小"}, {"GBK", "SG值,石子数"}, {"CP932", "グランディ数,石の数"}}) {
            QCOMPARE(cli("check kayles --against -", encoded(header + "\n2,2\n3,3\n1,4\n", encoding)).output,
                     "It holds for every n from 2 to 4.\n");
        }
    }

    static void theMessageNamesTheCause() {
        for (const auto& [arguments, input, cause] : std::vector<std::tuple<QString, QByteArray, QString>>{
                 {"analyze --file - --encoding klingon", "1", "unknown encoding \"klingon\""},
                 {"analyze --file - --encoding ASCII", "1 +\n2 \xb1", "line 2, column 3: this is not ASCII text"},
                 {"analyze --file - --as stones",
                  "1\n1\xa0"
                  "200",
                  "cell A2: this is not UTF-8 text; name its encoding"},
                 {"analyze --file -", encoded("nim(1)", "UTF-16LE"), "name its encoding"},
                 {"analyze --file - --as coins", encoded("gold,silver\n1,2", "UTF-16BE"), "name its encoding"},
                 {"solve --format coins", encoded("1 1 1", "UTF-16LE"), "name its encoding"}}) {
            const Run refused = cli(arguments, input);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
        }
    }
};

QTEST_GUILESS_MAIN(EncodingsTest)
#include "encodings_test.moc"
