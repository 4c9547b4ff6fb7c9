#include <QDir>

#include "common/files.h"
#include "support/checks.h"
#include "support/readers.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

std::string damaged(std::string bytes, Random& random) {
    constexpr std::array pieces{"\"",   ",",        "\n", "-", "(", ".", "0", " ", "99999999999999999999",
                                "\xff", "\xef\xbc", "[",  "e9"};
    for (auto wounds = random.between(1, 3); wounds > 0 && !bytes.empty(); --wounds) {
        const std::size_t at = random.between(0, bytes.size() - 1);
        switch (random.between(0, 4)) {
            case 0:
                bytes[at] = static_cast<char>(random.between(0, 255));
                break;
            case 1:
                bytes.erase(at, random.between(1, 6));
                break;
            case 2:
                bytes.insert(at, bytes.substr(random.between(0, at), random.between(1, 12)));
                break;
            case 3:
                bytes.resize(at);
                break;
            default:
                bytes.insert(at, pieces[random.between(0, pieces.size() - 1)]);
        }
    }
    return bytes;
}

}  // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    static void everyReaderRefusesOrReadsWhole_data() {
        QTest::addColumn<QString>("reader");
        for (const char* reader : {"notation", "table", "graph", "judge", "document"}) {
            QTest::newRow(reader) << reader;
        }
    }

    static void everyReaderRefusesOrReadsWhole() {
        QFETCH(const QString, reader);
        Random random(1);
        std::array<int, 2> outcomes{};
        for (const QFileInfo& fixture : QDir(sourceFile("tests/fixtures/" + reader)).entryInfoList(QDir::Files)) {
            const std::string bytes = readFile(fixture.filePath());
            QVERIFY2(feedReader(reader.toStdString(), bytes), qPrintable(fixture.fileName()));
            for (int round = 0; round < 3000; ++round) {
                ++outcomes[feedReader(reader.toStdString(), damaged(bytes, random)) ? 1 : 0];
            }
        }
        QVERIFY(outcomes[0] > 100 && outcomes[1] > 100);
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"
