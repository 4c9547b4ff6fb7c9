#include "document/review.h"

#include "common/wording.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

Judgement judge(const History& history, std::size_t index, const Position& position, const Job& job) {
    const History::Node& node = history.record().nodes[index];
    const JobScope scope(job);
    const Analysis before(position, job);
    const Value value = index == History::root ? before.value() : before.valueAfter(node.move);
    Judgement judgement{
        {},
        brief(value),
        history.start().impartial() ? static_cast<double>(value.nimber.size) : thermographOf(value).mean.toDouble(),
        {}};
    if (index != History::root) {
        judgement.move = describe(before.position(), node.move);
        const SumMoveSet& winning = before.winning(history.record().moverAt(node.parent));
        if (winning.count() > 0 && !winning.contains(node.move)) {
            judgement.better = describe(before.position(), winning.at(0));
        }
    }
    return judgement;
}

}  // namespace

Review::Review(Study& study, QObject* parent) : QObject(parent), study_(study) {
    connect(&study.document(), &Document::historyChanged, this, &Review::follow);
    connect(&study.document(), &Document::enteredChapter, this, &Review::follow);
}

void Review::follow() {
    const History& history = study_.document().current().history;
    const std::vector<History::Node>& nodes = history.record().nodes;
    const bool sameStart =
        history.start().isSameSnapshot(judged_.start()) && history.record().first == judged_.record().first;
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(nodes, judged_.record().nodes).in1 - nodes.begin());
    judgements_.resize(sameStart ? std::min(shared, judgements_.size()) : 0);
    judged_ = history;
    task_.abandon();
    emit judgementsChanged();
    if (nodes.size() > 1 && judgements_.size() < nodes.size()) {
        task_.run(
            history.start().isLight() && nodes.size() - judgements_.size() < 20, tr("Judging the moves"),
            [history, first = judgements_.size()](const Job& job) {
                std::vector<Judgement> fresh;
                History::replay(history.start(), history.record(), first,
                                [&](std::size_t index, const Position& before) {
                                    job.report(index, history.record().nodes.size());
                                    fresh.push_back(judge(history, index, before, job));
                                });
                return fresh;
            },
            [this](std::vector<Judgement> fresh) {
                std::ranges::move(fresh, std::back_inserter(judgements_));
                emit judgementsChanged();
            },
            [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
    }
}

}  // namespace nimscope
