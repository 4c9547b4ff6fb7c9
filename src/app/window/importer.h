#pragma once

#include <QObject>

#include "document/importing.h"
#include "document/study.h"

namespace nimscope {

// Brings positions in from the clipboard and from files.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Study& study, BackgroundTask& task, QWidget* window);

    // A single position replaces the one on the board.
    void paste();
    void pasteText(const QString& text);
    // These add chapters.
    void chooseAndImport();
    void importFile(const QString& path);

signals:
    // The text was meant as notation, so it belongs in the position bar.
    void notationRejected(const QString& text, const nimscope::Error& error);

private:
    // Empty if the user cancels.
    [[nodiscard]] std::vector<Position> choose(std::vector<Reading> readings, const QString& path = {});
    void addChapters(const std::vector<Position>& positions, const QString& name);

    Study& study_;
    BackgroundTask& task_;
    QWidget* window_;
};

}  // namespace nimscope
