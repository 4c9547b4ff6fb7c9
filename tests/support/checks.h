#pragma once

#include <QTest>

#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/values/value_text.h"

namespace nimscope::test {

inline QString text(const std::string& utf8) { return QString::fromStdString(utf8); }
inline QString text(const Message& message) { return text(inEnglish(message)); }
inline QString text(const Position& position) { return text(toText(position)); }
inline QString text(const Value& value) { return text(toText(value)); }
inline QString text(MoveCount count) { return text(toDecimal(count)); }

inline Analysis analyse(const QString& position) { return Analysis(parsePosition(position.toStdString())); }

inline QString sourceFile(const QString& path) { return QStringLiteral(SOURCE_DIR "/") + path; }

// The report of the Error that `action` throws, or "no error".
template <typename Action>
QString errorOf(const Action& action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "no error";
}

}  // namespace nimscope::test
