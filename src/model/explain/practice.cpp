#include "model/explain/practice.h"

#include <algorithm>
#include <map>
#include <set>

#include "model/core/edits.h"
#include "model/core/retreats.h"
#include "model/notation/notation.h"
#include "model/solve/misere/solver.h"

namespace nimscope {
namespace {

// An exercise is drawn again and again. After each of these numbers of tries, it settles for less.
constexpr int triesForNewToClass = 40;
constexpr int triesForInterest = 200;
constexpr int triesForNewToSheet = 500;

// Then it tries the other difficulties. The first two kinds of question hold out long, as seeds in use rely on
// that.
int triesAtOwnSize(Question question) { return question <= Question::FindMove ? 50'002 : 600; }
constexpr int triesAtOtherSizes = 600;

Position exampleOf(const PracticePlan& plan) {
    std::vector<Component> games;
    games.reserve(plan.games.size());
    for (const SharedRuleset& game : plan.games) {
        games.emplace_back(game, game->description().example);
    }
    return Position(std::move(games), plan.convention);
}

// Returns how many marks are wrong, at the least, for someone who gives every position the same one.
std::size_t marksApart(const GameGraph& graph) {
    std::map<Outcome, std::size_t> counts;
    std::size_t most = 0;
    for (const GameGraph::Node& node : graph.nodes) {
        most = std::max(most, ++counts[node.verdict.outcome()]);
    }
    return graph.nodes.size() - most;
}

// Returns whether someone who took it for normal play would go wrong.
bool needsItsEnding(const Exercise& exercise, const Analysis& asked, const Job& job) {
    const Analysis normal(withConvention(exercise.position, Convention::Normal), job);
    return asksForMoves(exercise.question)
               ? asked.winning(exercise.mover).page(0, 64) != normal.winning(exercise.mover).page(0, 64)
               : asked.verdict().winner(exercise.mover) != normal.verdict().winner(exercise.mover);
}

// Draws one sheet after another. The order of its draws is fixed for good, as people keep their seeds.
class Setter : Pinned {
public:
    // The searches in single positions answer to the job, but do not move its progress.
    Setter(const PracticePlan& plan, std::size_t students, const Job& job)
        : plan_(plan),
          job_(
              {},
              [this, &job, all = students * plan.count](std::size_t /*done*/, std::size_t /*total*/) {
                  job.report(done_, all);
              },
              job.budget()),
          random_(plan.seed) {}

    std::vector<Exercise> nextSheet() {
        constexpr int mostDrafts = 50;
        for (int draft = 0; draft < mostDrafts; ++draft) {
            std::vector<Exercise> sheet;
            std::vector<std::string> names;
            onSheet_.clear();
            while (sheet.size() < plan_.count) {
                done_ = (sheets_.size() * plan_.count) + sheet.size();
                sheet.push_back(nextExercise(sheet.size()));
                names.push_back(nameOf(sheet.back()));
                onSheet_.insert(names.back());
            }
            if (sheets_.insert(names).second) {
                inClass_.insert(names.begin(), names.end());
                return sheet;
            }
        }
        throw pastLimit(
            phrase("Practice", "only %1 different sheets were found; ask for more exercises, or harder ones")
                .with(sheets_.size()));
    }

private:
    using Trial = std::tuple<std::string, Player, Question, bool, bool, bool>;

    static std::string nameOf(const Exercise& exercise) {
        return toText(exercise.position) +
               (exercise.question == Question::MarkHeaps ? " from " + std::to_string(exercise.sizes.first) : "");
    }

    Exercise nextExercise(std::size_t index) {
        const Question question = plan_.questions[index % plan_.questions.size()];
        const bool heads = random_.between(0, 1) == 1;
        // Under misère play, at least two in every four should differ from normal play, if they can.
        const bool differs = plan_.convention == Convention::Misere && index % 4 < 2;
        const int ownTries = outgrown_.contains({question, heads}) ? 0 : triesAtOwnSize(question);
        for (int tries = 0; tries < ownTries + triesAtOtherSizes; ++tries) {
            job_.report(0, 1);
            if (tries == ownTries) {
                outgrown_.emplace(question, heads);
            }
            const Exercise exercise =
                draw(question, tries < ownTries ? plan_.difficulty : 1 + (static_cast<unsigned>(tries) % 3));
            const std::string name = nameOf(exercise);
            const bool choosy = tries < triesForInterest;
            const Trial trial{name, exercise.mover, question, heads, differs, choosy};
            if ((onSheet_.contains(name) && tries <= triesForNewToSheet) ||
                (inClass_.contains(name) && tries < triesForNewToClass) || failed_.contains(trial)) {
                continue;
            }
            if (asksForMarks(question) ? isWorthMarking(exercise, choosy)
                                       : isFair(exercise, heads, differs, choosy)) {
                return exercise;
            }
            failed_.insert(trial);
        }
        throw pastLimit(phrase("Practice", "no fair exercise of the kind “%1” was found for this game")
                            .with(wordingOf({exampleOf(plan_), Player::Left, question})));
    }

    Exercise draw(Question question, unsigned size) {
        const auto mover = static_cast<Player>(random_.between(0, 1));
        if (question == Question::MarkHeaps) {
            const Count first = random_.between(0, 4 * Count{size});
            const Count last = first + random_.between(4, 8) + (3 * Count{size});
            return {Position({Component(plan_.games.front(), {last})}, plan_.convention),
                    mover,
                    question,
                    {first, last}};
        }
        Exercise exercise{withConvention(randomPosition(plan_.games, random_, size), plan_.convention), mover,
                          question};
        if (question == Question::MarkGraph) {
            playUntilSmall(exercise.position, mover);
        }
        return exercise;
    }

    [[nodiscard]] std::size_t mostMarks() const { return 4 + (5 * std::size_t{plan_.difficulty}); }

    // Most positions have far too many followers to mark.
    void playUntilSmall(Position& position, Player player) {
        constexpr int mostMoves = 60;
        for (int moves = 0; moves < mostMoves && !isSmall(position); ++moves, player = opponent(player)) {
            if (const SumMoveSet legal = legalMoves(position, player, job_); legal.count() > 0) {
                position = afterMove(position, legal.at(random_.below(legal.count())));
            }
        }
    }

    // Unlike gameGraph(), this judges no position, and so is quick.
    [[nodiscard]] bool isSmall(const Position& start) const {
        std::vector<Position> reached{start};
        for (std::size_t index = 0; index < reached.size(); ++index) {
            for (const Player player : bothPlayers) {
                const SumMoveSet legal = legalMoves(reached[index], player, job_);
                for (const SumMove& move : legal.page(0, GameGraph::mostNodes)) {
                    if (Position after = afterMove(reached[index], move); std::ranges::count(reached, after) == 0) {
                        reached.push_back(std::move(after));
                    }
                    if (reached.size() > mostMarks()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    [[nodiscard]] bool isWorthMarking(const Exercise& exercise, bool choosy) const {
        if (exercise.question == Question::MarkHeaps) {
            return marksApart(positionsToMark(exercise, job_)) >= 2;
        }
        const std::optional<GameGraph> graph =
            isSmall(exercise.position) ? gameGraph(exercise.position, job_) : std::nullopt;
        return graph && graph->nodes.size() >= (choosy ? (mostMarks() / 2) + 1 : 3) &&
               marksApart(*graph) >= (choosy ? 2U : 1U);
    }

    // A guess should be right no more often than not. `heads` is the toss of a coin, made once for the exercise.
    [[nodiscard]] bool isFair(const Exercise& exercise, bool heads, bool differs, bool choosy) const {
        const Analysis analysis(exercise.position, job_);
        const MoveCount winning = analysis.winning(exercise.mover).count();
        const MoveCount legal = analysis.legal(exercise.mover).count();
        bool fair = winning > 0 && 2 * winning <= legal;
        if (exercise.question == Question::WhoWins) {
            fair = legal > 1 && (winning > 0) == heads;
        } else if (exercise.question == Question::FindEveryMove) {
            constexpr MoveCount mostToFind = 6;
            fair = fair && winning <= mostToFind && (winning > 1 || !heads || !choosy);
        } else if (exercise.question == Question::FindValue) {
            // Everybody's first guess is 0, and nobody can type a long form.
            const std::optional<std::string> value = analysis.valueText();
            fair = legal > 1 && value && value->size() <= 4 + (4 * std::size_t{plan_.difficulty}) &&
                   (*value != "0" || !choosy);
        }
        return fair && (!differs || !choosy || needsItsEnding(exercise, analysis, job_));
    }

    const PracticePlan& plan_;
    Job job_;
    std::size_t done_ = 0;  // exercises
    Random random_;
    std::set<Trial> failed_;                        // a small game draws the same few positions again and again
    std::set<std::pair<Question, bool>> outgrown_;  // those that the plan's difficulty has none of
    std::set<std::string> onSheet_;
    std::set<std::string> inClass_;
    std::set<std::vector<std::string>> sheets_;
};

}  // namespace

std::optional<Message> whyNotAsked(const PracticePlan& plan, Question question, const Job& job) {
    const Position example = exampleOf(plan);
    if (question == Question::FindValue && !example.hasValues()) {
        return phrase("Practice", "a value can be asked for only where who cannot move loses, and play must end");
    }
    if (question == Question::MarkGraph && std::ranges::any_of(plan.games, [](const SharedRuleset& game) {
            return game->as<Retreats>() != nullptr;
        })) {
        return phrase("Practice", "moves can be taken back in this game, so its graph is too large to mark");
    }
    if (question != Question::MarkHeaps) {
        return std::nullopt;
    }
    if (const BoardKind& board = plan.games.front()->board();
        plan.games.size() > 1 || board.width() != 1 || board.isRow() || !board.cells().typed) {
        return phrase("Practice", "sizes of heap can be marked only in one game of single heaps");
    }
    try {
        const WithoutGenus quick;
        if (marksApart(positionsToMark({example, Player::Left, question, {0, 14}}, job)) < 2) {
            return phrase("Practice", "in this game nearly every size of heap would get the same mark");
        }
    } catch (const Error& error) {
        return error.cause();
    }
    return std::nullopt;
}

std::vector<std::vector<Exercise>> makeSheets(const PracticePlan& plan, std::size_t students, const Job& job) {
    if (plan.questions.empty()) {
        throw badInput(phrase("Practice", "choose at least one kind of question"));
    }
    if (students > PracticePlan::mostSheets) {
        throw pastLimit(phrase("Practice", "a class has at most %1 students").with(PracticePlan::mostSheets));
    }
    for (const Question question : plan.questions) {
        if (std::optional<Message> why = whyNotAsked(plan, question, job)) {
            throw badInput(*std::move(why));
        }
    }
    const WithoutGenus quick;
    std::vector<std::vector<Exercise>> sheets;
    Setter setter(plan, students, job);
    while (sheets.size() < students) {
        sheets.push_back(setter.nextSheet());
    }
    return sheets;
}

}  // namespace nimscope
