#include "document/review.h"

#include "common/wording.h"
#include "model/core/edits.h"
#include "model/notation/notation.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/proofs.h"
#include "model/solve/race.h"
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
    judgement.winner = before.verdict().winner(history.record().first);
    if (index != History::root) {
        const Player mover = history.record().moverAt(node.parent);
        judgement.winner = before.winning(mover).contains(node.move) ? mover : opponent(mover);
        judgement.move = describe(before.position(), node.move);
        judgement.wasDrawn = !before.verdict().winner(mover);
        if (const SumMoveSet& sound = before.sound(mover); sound.count() > 0 && !sound.contains(node.move)) {
            judgement.better = describe(before.position(), sound.at(0));
        }
    }
    return judgement;
}

// Once one large position has proved slow, the others are not tried, so that every move soon has its words.
Judgement judgeOrDefer(const History& history, std::size_t index, const Position& position, bool& wasSlow,
                       const Job& job) {
    if (!isWorthProving(position)) {
        return judge(history, index, position, job);
    }
    Judgement judgement;
    wasSlow = wasSlow ||
              !finishesSoon([&](const Job& brief) { judgement = judge(history, index, position, brief); }, job);
    if (wasSlow) {
        judgement.basis = Judgement::Basis::AwaitingSearch;
        if (index != History::root) {
            judgement.move = describe(position, history.record().nodes[index].move);
        }
    }
    return judgement;
}

Judgement judgeBySearch(const History& history, std::size_t index, const Position& before, const Job& job) {
    const History::Node& node = history.record().nodes[index];
    const Player mover = history.record().moverAt(node.parent);
    OutcomeSearch search(before, job);
    Judgement judgement;
    judgement.basis = Judgement::Basis::Search;
    if (index == History::root) {
        judgement.winner = search.wins(mover) ? mover : opponent(mover);
        return judgement;
    }
    judgement.move = describe(before, node.move);
    judgement.winner = search.isWinning(mover, node.move) ? mover : opponent(mover);
    if (const std::optional<SumMove> better =
            judgement.winner == mover ? std::nullopt : search.winningMove(mover)) {
        judgement.better = describe(before, *better);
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
        task_.runStaged(
            history.start().isLight() && nodes.size() - judgements_.size() < 20, tr("Judging the moves"),
            [history, first = judgements_.size()](const Job& job) {
                const auto scope = scopeUnlessProving(history.start(), job);
                std::vector<Judgement> fresh;
                bool wasSlow = false;
                History::replay(history.start(), history.record(), first,
                                [&](std::size_t index, const Position& before) {
                                    job.report(index, history.record().nodes.size());
                                    fresh.push_back(judgeOrDefer(history, index, before, wasSlow, job));
                                });
                return fresh;
            },
            [this](std::vector<Judgement> fresh) {
                std::ranges::move(fresh, std::back_inserter(judgements_));
                emit judgementsChanged();
                searchNext();
            },
            [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
    } else {
        searchNext();
    }
}

// The latest moves come first, as they are the quickest to judge.
void Review::searchNext() {
    const auto awaiting = std::ranges::find(judgements_.rbegin(), judgements_.rend(),
                                            Judgement::Basis::AwaitingSearch, &Judgement::basis);
    if (awaiting == judgements_.rend()) {
        return;
    }
    const auto node = static_cast<std::size_t>(judgements_.rend() - awaiting) - 1;
    task_.startStaged(
        tr("Judging the moves"),
        [history = judged_, node](const Job& job) {
            const Position before = history.positionAt(history.record().nodes[node].parent);
            return race([&](const Job& own) { return judge(history, node, before, own); },
                        [&](const Job& own) { return judgeBySearch(history, node, before, own); }, job);
        },
        [this, node](Judgement judgement) {
            // To judge a first move is to judge the start, which is the hardest position of all.
            if (Judgement& start = judgements_[History::root]; record().nodes[node].depth == 1 &&
                                                               judgement.basis == Judgement::Basis::Search &&
                                                               start.basis == Judgement::Basis::AwaitingSearch) {
                start.winner = judgement.better ? record().first : judgement.winner;
                start.basis = Judgement::Basis::Search;
            }
            judgements_[node] = std::move(judgement);
            emit judgementsChanged();
            searchNext();
        },
        [this, node](const Error& /*error*/) { giveUpFrom(node); });
}

// The moves that led to one that is out of reach are harder still.
void Review::giveUpFrom(std::size_t node) {
    for (; judgements_[node].basis == Judgement::Basis::AwaitingSearch; node = record().nodes[node].parent) {
        judgements_[node].basis = Judgement::Basis::OutOfReach;
    }
    emit judgementsChanged();
    searchNext();
}

}  // namespace nimscope
