#pragma once

#include <QImage>
#include <QPagedPaintDevice>
#include <vector>

#include "common/figure_settings.h"
#include "common/files.h"
#include "model/explain/exercise.h"

namespace nimscope {

inline const QString handoutFigure = QStringLiteral("handout");
inline const QString slidesFigure = QStringLiteral("slides");

// A lesson on paper: to be filled in, with its answers, or as slides.
struct Handout {
    enum class Kind : std::uint8_t { Worksheet, Key, Slides };

    struct Section {
        QString title;
        // These three are Markdown.
        QString notes;
        QString wording;
        QString answer;
        bool formulas = true;
        Exercise exercise;
        // For slides: the chart's name, whether the author has opened or closed it, and what it looks at.
        QString chart = {};
        std::optional<bool> chartOpen = {};
        FigureSettings chartView = {};
        QStringList hints = {};  // Markdown, for the key
    };

    // One student's own exercises.
    struct Sheet {
        QString student;  // may be empty
        std::vector<Exercise> exercises;
    };

    Kind kind = Kind::Worksheet;
    QString title;
    std::vector<Section> sections;
    bool notes = true;
    bool roomToWrite = true;
    // For a class, in the place of sections. Their one key says what they were made from.
    std::vector<Sheet> sheets = {};
    QString origin = {};

    // A4, or 16:9 for slides.
    [[nodiscard]] QPageSize usualPage() const;
};

// Returns the hints as Markdown, each led by its number, and by how many there are in all if that is given.
[[nodiscard]] QString numberedHints(const QStringList& hints, qsizetype all = 0);

// Any thread may call these. They throw Error.
void paintHandout(const Handout& handout, QPagedPaintDevice& device, const Job& job);
[[nodiscard]] Content handoutPdf(Handout handout, const QPageSize& page);
// Returns pictures of up to `most` pages, each `width` pixels wide.
[[nodiscard]] std::vector<QImage> previewHandout(const Handout& handout, const QPageSize& page, int width,
                                                 std::size_t most, const Job& job);

}  // namespace nimscope
