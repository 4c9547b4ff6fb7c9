// Programs and scripts that were written against a release keep working.
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "support/checks.h"
#include "support/process.h"

using namespace nimscope::test;

namespace {

// A later release may add keys to an object, and change nothing else.
QJsonValue withOnlyKeysOf(const QJsonValue& released, const QJsonValue& now) {
    if (released.isObject() && now.isObject()) {
        QJsonObject kept;
        for (const QString& key : released.toObject().keys()) {
            kept.insert(key, withOnlyKeysOf(released[key], now[key]));
        }
        return kept;
    }
    if (released.isArray() && now.isArray()) {
        QJsonArray kept;
        for (qsizetype index = 0; index < now.toArray().size(); ++index) {
            kept.append(withOnlyKeysOf(released[index], now[index]));
        }
        return kept;
    }
    return now;
}

}  // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    static void answersAreAsReleased_data() {
        QVERIFY(QDir::setCurrent(sourceFile("tests/fixtures/release-e8d6288")));
        QFile answers("answers.jsonl");
        QVERIFY(answers.open(QIODevice::ReadOnly));
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QJsonValue>("answer");
        while (!answers.atEnd()) {
            const QJsonDocument line = QJsonDocument::fromJson(answers.readLine());
            const QStringList arguments = line["arguments"].toVariant().toStringList();
            QTest::newRow(qPrintable(arguments.join(' '))) << arguments << line["status"].toInt() << line["answer"];
        }
    }

    static void answersAreAsReleased() {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QJsonValue, answer);
        const Run now = run(CLI_PROGRAM, arguments + QStringList{"--json"});
        QCOMPARE(now.status, status);
        const QJsonDocument printed = QJsonDocument::fromJson('[' + now.output.toUtf8() + ']');
        QVERIFY2(printed.isArray(), qPrintable(now.output));
        QCOMPARE(withOnlyKeysOf(answer, printed[0]), answer);
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
