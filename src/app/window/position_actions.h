#pragma once

#include <QObject>

#include "document/study.h"

namespace nimscope {

struct CatalogueEntry;

// The commands that work on the position as a whole.
class PositionActions : public QObject {
    Q_OBJECT

public:
    PositionActions(Study& study, BackgroundTask& task, QObject* parent = nullptr);

    void addGame(const CatalogueEntry& entry);
    void openGame(const CatalogueEntry& entry);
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
