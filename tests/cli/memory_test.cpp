// Running out of memory is an error like any other, wherever it happens.
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "model/support/error.h"
#include "support/checks.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

auto allocatorOfGmp() {
    void* (*allocate)(std::size_t) = nullptr;
    mp_get_memory_functions(&allocate, nullptr, nullptr);
    return allocate;
}

}  // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("ASan cannot run with a limit on its address space");
#elif defined(Q_OS_MACOS)
        QSKIP("macOS does not enforce a limit on the address space");
#endif
    }

    static void theLibraryLeavesItsHostsAllocatorAlone() {
        QCOMPARE(text(analyse("1/2 + 1/4").value()), "3/4");
        const auto used = allocatorOfGmp();
        mp_set_memory_functions(nullptr, nullptr, nullptr);  // GMP's own
        QVERIFY(allocatorOfGmp() == used);
    }

    // A product frees its old block before it asks for the new one.
    static void aProgramCarriesOnAfterGmpRunsOut() {
#ifdef _WIN32
        QSKIP("it needs a limit on memory");
#else
        throwWhenGmpRunsOutOfMemory();
        const mpz_class large = mpz_class(1) << 800'000'000;
        const mpz_class small = 3;
        const auto multiply = [&] {
            mpz_class product = 1;
            product = large * small;
        };
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_AS, &usual), 0);
        const rlimit tight{1, usual.rlim_max};
        bool thrown = false;
        QCOMPARE(setrlimit(RLIMIT_AS, &tight), 0);
        try {
            multiply();
        } catch (const std::bad_alloc&) {
            thrown = true;
        }
        QCOMPARE(setrlimit(RLIMIT_AS, &usual), 0);
        QVERIFY(thrown);
        QCOMPARE(text(analyse("1/2 + 1/4").value()), "3/4");
#endif
    }

    // Somewhere in this range, it is GMP that asks for the last byte.
    static void theCommandLineEndsWithStatus3() {
        SKIP_ON_WINDOWS("sh");
        const QByteArray digits(4'000'000, '7');
        for (int kilobytes = 24'000; kilobytes <= 48'000; kilobytes += 2000) {
            const QString script = QString("ulimit -v %1; exec \"$0\" analyze").arg(kilobytes);
            const Run result = run("sh", {"-c", script, CLI_PROGRAM}, digits);
            QCOMPARE(result.errors, "nimscope-cli: out of memory\n");
            QCOMPARE(result.status, 3);
        }
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "memory_test.moc"
