#include "document/review.h"

#include "common/wording.h"
#include "model/support/job_scope.h"
#include "model/text/notation.h"
#include "model/text/value_text.h"

namespace nimscope {
namespace {

Judgement judge(const Game& game, std::size_t index, const Job& job) {
    const Game::Node& node = game.record().nodes[index];
    const JobScope scope(job);
    const Analysis before(game.positionAt(node.parent), job);
    const Value value = index == Game::root ? before.value() : before.valueAfter(node.move);
    Judgement judgement{
        {},
        brief(value),
        game.start().impartial() ? static_cast<double>(value.nimber.size) : thermographOf(value).mean.toDouble(),
        {}};
    if (index != Game::root) {
        judgement.move = describe(before.position(), node.move);
        const SumMoveSet& winning = before.winning(game.moverAt(node.parent));
        if (winning.count() > 0 && !winning.contains(node.move)) {
            judgement.better = describe(before.position(), winning.at(0));
        }
    }
    return judgement;
}

}  // namespace

Review::Review(Study& study, QObject* parent) : QObject(parent), study_(study) {
    connect(&study.document(), &Document::gameChanged, this, &Review::follow);
    connect(&study.document(), &Document::chaptersChanged, this, &Review::follow);
}

void Review::follow() {
    const Game& game = study_.document().current().game;
    const std::vector<Game::Node>& nodes = game.record().nodes;
    const bool sameStart =
        game.start().isSameSnapshot(judged_.start()) && game.record().first == judged_.record().first;
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(nodes, judged_.record().nodes).in1 - nodes.begin());
    judgements_.resize(sameStart ? std::min(shared, judgements_.size()) : 0);
    judged_ = game;
    task_.abandon();
    if (nodes.size() > 1 && judgements_.size() < nodes.size()) {
        task_.run(
            game.start().isLight() && nodes.size() - judgements_.size() < 20, tr("Judging the moves"),
            [game, first = judgements_.size()](const Job& job) {
                std::vector<Judgement> fresh;
                for (std::size_t index = first; index < game.record().nodes.size(); ++index) {
                    job.report(index, game.record().nodes.size());
                    fresh.push_back(judge(game, index, job));
                }
                return fresh;
            },
            [this](const std::vector<Judgement>& fresh) {
                judgements_.insert(judgements_.end(), fresh.begin(), fresh.end());
                emit changed();
            },
            [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
    }
    emit changed();
}

}  // namespace nimscope
