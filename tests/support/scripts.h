#pragma once

#include <QFile>

#include "model/scripts/script.h"
#include "support/checks.h"

namespace nimscope::test {

inline QString examplePath(const QString& name) { return sourceFile("resources/scripts/" + name + ".lua"); }

inline SharedRuleset exampleScript(const QString& name) {
    QFile file(examplePath(name));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("there is no example %s", qPrintable(name));
    }
    return loadScript({name.toStdString(), file.readAll().toStdString()});
}

}  // namespace nimscope::test
