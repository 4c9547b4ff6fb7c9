#pragma once

#include <QProcess>

// Under Wine, a test can run only programs that were built for Windows.
#define SKIP_ON_WINDOWS(needed)                \
    if constexpr (nimscope::test::onWindows) { \
        QSKIP("it needs " needed);             \
    }

namespace nimscope::test {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

struct Run {
    int status = -1;  // -1 if the program crashed or hung
    QString output;
    QString errors;
};

inline QProcessEnvironment withoutDisplay() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("LANGUAGE", "en");
    environment.insert("XDG_CONFIG_HOME", "/nonexistent");  // no saved choice of language either
    return environment;
}

inline Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {},
               const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

}  // namespace nimscope::test
