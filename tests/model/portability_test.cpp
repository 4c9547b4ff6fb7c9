// What goes wrong on Windows if a count passes through `long`, or a text through the wrong code page.
#include <thread>

#include "model/support/big_integer.h"
#include "model/support/encodings.h"
#include "model/support/unicode.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    static void integersCrossIntoGmpAndBack() {
        for (unsigned bits = 0; bits < 127; ++bits) {
            for (const Wide value : {Wide{1} << bits, (Wide{1} << bits) - 1, -(Wide{1} << bits)}) {
                QCOMPARE(toBig(value).get_str(), toDecimal(value));
                QVERIFY(bits > 62 || toInt64(toBig(value)) == value);
            }
        }
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, static_cast<void>(toInt64(toBig(Wide{1} << 63U))));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, static_cast<void>(bitIndex(Wide{1} << 64U)));
    }

    // 4294967299 is 2^32 + 3, which a cut would make 3.
    static void countsPastThirtyTwoBitsStayWhole() {
        for (const QString value :
             {"1/2^4294967299", "^4294967299", "*4294967299", "4294967299", "c(4294967299)"}) {
            QCOMPARE(text(analyse(value).value()), value);
        }
        // A red edge, with n blue ones above it.
        QCOMPARE(text(analyse("Ordinal(-1, 4294967299)").value()), "-1/2^4294967299");
    }

    // The digits are from Python's decimal module.
    static void aFarPowerOfTwoHasItsDecimal() {
        QCOMPARE(text(thirdsToRoundedDecimal(2, -16'777'216)), "3.6658531617459995e-5050446");
        QCOMPARE(text(thirdsToRoundedDecimal(2, -16'777'217)), "1.8329265808729998e-5050446");
        QCOMPARE(text(thirdsToRoundedDecimal(2, -4'294'967'299)), "2.6853303191722183e-1292913988");
        QCOMPARE(text(thirdsToRoundedDecimal(2, -2'000'000'000'000'000'000)),
                 "2.4913282433437719e-602059991327962391");
    }

    static void theSystemConvertsText() {
        using namespace std::string_literals;
        for (const auto& [encoding, bytes, expected] :
             std::vector<std::array<std::string, 3>>{{"GBK", "\xca\xaf\xd7\xd3 1", "石子 1"},
                                                     {"GB18030", "\xca\xaf", "石"},
                                                     {"BIG5", "\xa5\xdb", "石"},
                                                     {"CP932", "\x90\xce", "石"},
                                                     {"Shift_JIS", "\x90\xce", "石"},
                                                     {"EUC-JP", "\xc0\xd0", "石"},
                                                     {"CP949", "\xb5\xb9", "돌"},
                                                     {"windows-1252", "\x80\xdc", "€Ü"},
                                                     {"ISO-8859-2", "\xb3", "ł"},
                                                     {"utf-8", "\xef\xbb\xbf±", "±"},
                                                     {"", "\xfe\xff\0a\xd8\x34\xdd\x1e"s, "a𝄞"},
                                                     {"", "\xff\xfe\xf3\x77", "石"},
                                                     {"UTF-16BE", "\x77\xf3", "石"},
                                                     {"UTF-32", "\0\0\xfe\xff\0\0\x77\xf3"s, "石"},
                                                     {"UTF-32LE", "\x1e\xd1\x01\0"s, "𝄞"}}) {
            QCOMPARE(text(decodeText(bytes, encoding)), text(expected));
        }
        for (const auto& [encoding, bytes] :
             std::vector<std::array<std::string, 2>>{{"GBK", "1\n\xca\xaf\xca"},
                                                     {"ASCII", "1\n2\xb1"},
                                                     {"UTF-8", "1\n±\xff"},
                                                     {"UTF-16BE", "\0001\0\n\0002\xdc\0\0003"s},
                                                     {"UTF-16LE", "1\0\n\0002\0003"s}}) {
            QCOMPARE(errorOf([&] { return decodeText(bytes, encoding); }),
                     text("line 2, column 2: this is not " + encoding + " text"));
        }
        for (const char* unknown : {"klingon", "CP", "CP0", "CP99999", "ISO-8859-"}) {
            QVERIFY2(errorOf([&] { return decodeText("1", unknown); }).startsWith("unknown encoding"), unknown);
        }
    }

    static void itKnowsTheNationalCharacterSets() {
        QVERIFY(canEncode("GB2312", U'币') && !canEncode("GB2312", U'幣') && !canEncode("GB2312", U'𝄞'));
        QVERIFY(canEncode("EUC-JP", U'幣') && !canEncode("EUC-JP", U'币'));
    }

    static void aThreadFreesItsTableOfForms() {
        for (int round = 0; round < 50; ++round) {
            QString sum;
            std::thread([&] { sum = text(analyse("{3|1} + {2|1}").value()); }).join();
            QCOMPARE(sum, "{5|4||3|2}");
        }
    }
};

QTEST_APPLESS_MAIN(PortabilityTest)
#include "portability_test.moc"
