#pragma once

#include <QObject>

#include "document/study.h"

namespace nimscope {

// The commands that work on the position as a whole.
class PositionActions : public QObject {
    Q_OBJECT

public:
    PositionActions(Study& study, BackgroundTask& task, QObject* parent = nullptr);

    void addGame(const SharedRuleset& ruleset);
    void openGame(const SharedRuleset& ruleset);
    void randomise();
    void clear();
    void copyPosition();
    void copyValue();
    void copyValueAsLatex();

private:
    void copy(std::function<std::string()> spell);

    Study& study_;
    BackgroundTask& task_;
    Random random_;
};

}  // namespace nimscope
