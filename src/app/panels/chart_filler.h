#pragma once

#include <QTimer>

#include "document/study.h"
#include "figures/charts/chart.h"

namespace nimscope {

// Computes in the background what a chart lacks, and asks for redraws while values come in.
class ChartFiller : public QObject {
    Q_OBJECT

public:
    ChartFiller(Study& study, QObject* parent);

    [[nodiscard]] BackgroundTask& task() { return task_; }
    // Whether the usual view should be filled now, given how the position's analysis stands.
    [[nodiscard]] bool suitsAnalysis(const View& view) const;
    // Starts on what the view lacks, unless that was tried already: Cancel must stay cancelled.
    void fill(const Chart* chart, const View& view);
    // Lets the next fill() start afresh.
    void forget() { tried_.reset(); }
    void findPeriod(const SharedRuleset& ruleset);

signals:
    void progressed();
    void periodSearchEnded();

private:
    void followTasks();
    void fail(const Error& error);

    Study& study_;
    // The rulesets count too, as a script's rules can change under one title.
    std::optional<std::tuple<QString, View, std::vector<SharedRuleset>>> tried_;
    bool searching_ = false;
    QTimer redraws_;
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
