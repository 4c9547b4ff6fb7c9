#include "app/panels/chart_filler.h"

#include "common/wording.h"

namespace nimscope {

ChartFiller::ChartFiller(Study& study, QObject* parent) : QObject(parent), study_(study) {
    redraws_.setInterval(120);
    connect(&redraws_, &QTimer::timeout, this, &ChartFiller::progressed);
    connect(&task_, &BackgroundTask::busyChanged, this, &ChartFiller::followTasks);
    connect(&task_, &BackgroundTask::cancelled, this, &ChartFiller::progressed);
    // The analysis of a large heap fills the same table.
    connect(&study.task(), &BackgroundTask::busyChanged, this, &ChartFiller::followTasks);
    connect(&study, &Study::enteredChapter, this, [this] {
        if (searching_) {
            task_.abandon();
            emit progressed();
        }
    });
}

void ChartFiller::followTasks() {
    searching_ = searching_ && task_.busy();
    if (task_.busy() || (study_.task().busy() && study_.position().weight() <= 10'000)) {
        redraws_.start();
    } else {
        redraws_.stop();
    }
}

void ChartFiller::fail(const Error& error) {
    emit progressed();
    emit study_.announced(asSentence(error.report()));
}

// An analysis that is under way computes the values in that view, and one that was cancelled must not come back.
// Nor must one that was too large, but a short view stops well before that position.
bool ChartFiller::suitsAnalysis(const View& view) const {
    constexpr std::int64_t shortView = 256;
    const std::optional<Error>& failure = study_.failure();
    return study_.analysis() || (failure && failure->kind() == Error::Kind::BadInput) ||
           (study_.forecast() != nullptr && view.x.size() <= shortView);
}

void ChartFiller::fill(const Chart* chart, const View& view) {
    if (searching_) {
        return;
    }
    Chart::Work work = chart != nullptr ? chart->missingWork(view) : Chart::Work();
    if (!work) {
        task_.abandon();
        forget();
    } else if (const std::tuple wanted(chart->title(), view, study_.position().rulesets());
               std::exchange(tried_, wanted) != wanted) {
        task_.start(
            tr("Computing values"), std::move(work), [this] { emit progressed(); },
            [this](const Error& error) { fail(error); });
    }
}

void ChartFiller::findPeriod(const SharedRuleset& ruleset) {
    task_.start(
        tr("Looking for a period"),
        [ruleset](const Job& job) { return ruleset->as<Sequence>()->findPeriod({}, job); },
        [this](const PeriodReport& /*report*/) { emit periodSearchEnded(); },
        [this](const Error& error) { fail(error); });
    searching_ = true;
}

}  // namespace nimscope
