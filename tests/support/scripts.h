#pragma once

#include <QFile>

#include "model/scripts/script.h"
#include "support/checks.h"

namespace nimscope::test {

inline QString examplePath(const QString& name) { return sourceFile("resources/scripts/" + name + ".lua"); }

inline QString contestPath(const QString& name) { return sourceFile("tests/fixtures/contest/" + name + ".lua"); }

inline SharedRuleset scriptAt(const QString& path, const QString& name) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("there is no script %s", qPrintable(path));
    }
    return loadScript({name.toStdString(), file.readAll().toStdString()});
}

inline SharedRuleset exampleScript(const QString& name) { return scriptAt(examplePath(name), name); }
inline SharedRuleset contestScript(const QString& name) { return scriptAt(contestPath(name), name); }

}  // namespace nimscope::test
