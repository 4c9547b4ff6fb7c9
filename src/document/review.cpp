#include "document/review.h"

#include "common/wording.h"
#include "model/core/edits.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

// Without values, the course of a game is that of its score, or of who wins.
Judgement judgeEnding(const Position& position, Player mover, const Job& job) {
    const Verdict verdict = nimscope::judge(position, job);
    const std::optional<Player> winner = verdict.winner(mover);
    Judgement judgement{{},
                        winner ? nameOf(winner) : phrase("Verdict", "draw"),
                        winner ? static_cast<double>(direction(*winner)) : 0,
                        {}};
    if (verdict.scores) {
        judgement.value = math(toDecimal((*verdict.scores)[indexOf(mover)]));
        judgement.height = static_cast<double>((*verdict.scores)[indexOf(mover)]);
    }
    judgement.reached = position.mayRepeat() ? std::optional(position) : std::nullopt;
    return judgement;
}

Judgement judge(const History& history, std::size_t index, const Position& position, const Job& job) {
    const History::Node& node = history.record().nodes[index];
    const JobScope scope(job);
    const Analysis before(position, job);
    Judgement judgement;
    if (position.hasValues()) {
        const Value value = index == History::root ? before.value() : before.valueAfter(node.move);
        judgement.value = brief(value);
        judgement.height = history.start().impartial() ? static_cast<double>(value.nimber.size)
                                                       : thermographOf(value).mean.toDouble();
    } else {
        judgement = judgeEnding(index == History::root ? position : afterMove(position, node.move),
                                history.record().moverAt(index), job);
    }
    if (index != History::root) {
        const Player mover = history.record().moverAt(node.parent);
        judgement.move = describe(before.position(), node.move);
        judgement.wasDrawn = !before.verdict().winner(mover);
        if (const SumMoveSet& sound = before.sound(mover); sound.count() > 0 && !sound.contains(node.move)) {
            judgement.better = describe(before.position(), sound.at(0));
        }
    }
    return judgement;
}

}  // namespace

Review::Review(Study& study, QObject* parent) : QObject(parent), study_(study) {
    connect(&study.document(), &Document::historyChanged, this, &Review::follow);
    connect(&study.document(), &Document::enteredChapter, this, &Review::follow);
}

std::optional<std::size_t> Review::repeatedMove(std::size_t node) const {
    const std::vector<History::Node>& nodes = record().nodes;
    for (std::size_t earlier = node;
         node < judgements_.size() && judgements_[node].reached && nodes[earlier].depth >= 2;) {
        earlier = nodes[nodes[earlier].parent].parent;
        if (judgements_[earlier].reached == judgements_[node].reached) {
            return nodes[earlier].depth;
        }
    }
    return std::nullopt;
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
