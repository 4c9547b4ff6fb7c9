#include "figures/charts/count_survey.h"

#include "common/wording.h"
#include "figures/charts/kept_findings.h"
#include "model/scripts/scripted_game.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Finding = CountSurvey::Finding;

// Only the script knows what its start does, but most keep the counts that are typed, under the same names.
Case caseNear(const Subject& subject, const Items& state) {
    const StateType& type = subject.ruleset()->as<ScriptedGame>()->signature().state;
    Case asked{{}, subject.parameters()};
    for (const std::string& name : subject.typed().names) {
        const auto named = static_cast<std::size_t>(std::ranges::find(type.names, name) - type.names.begin());
        const std::size_t index = type.isCounts() && named < type.names.size() ? named : asked.typed.size();
        asked.typed.push_back(!type.hasLetters() && index < state.size() ? state[index] : 1);
    }
    return asked;
}

// The vertical axis is the second count, or else the last parameter.
Case caseAt(const Subject& subject, Case fixed, Item x, Item y) {
    fixed.typed[0] = x;
    if (fixed.typed.size() > 1) {
        fixed.typed[1] = y;
    } else if (subject.isOpen()) {
        fixed.parameters.back() = y;
    }
    return fixed;
}

Finding findingOf(const Answer& answer, const Subject& subject) {
    Finding found;
    found.outcome = answer.outcome();
    if (answer.value && !subject.impartial()) {
        found.entry = QString::fromStdString(toTextIfPossible(*answer.value).value_or(""));
        found.label = labelText(*answer.value);
        found.height = (answer.value->stop(Player::Left) + answer.value->stop(Player::Right)).toDouble() / 2;
    } else if (answer.value || answer.score) {
        const Wide number = answer.value ? Wide{answer.value->nimber.size} : *answer.score;
        found.entry = QString::fromStdString(toDecimal(number));
        found.label = typeset(number);
        found.height = std::clamp(static_cast<qreal>(number), -1e18, 1e18);
    }
    return found;
}

// A mistake in one case need not spoil the others.
Finding find(Survey& survey, const Case& asked, Survey::Wanted wanted, const Job& job) {
    const Subject& subject = survey.subject();
    Finding found;
    try {
        found = findingOf(survey.answer(asked, wanted), subject);
        if (asked.parameters == subject.parameters()) {
            const Component game = subject.positionOf(asked, job)[0];
            const ItemsView state = game.boardAs<Scripted>().itemsOf(*game.state, 0);
            found.firstState.emplace(state.begin(), state.end());
        }
    } catch (const NoPosition&) {
        return {};
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::Budget) {
            throw;
        }
        found.error = found.outcome ? std::nullopt : std::optional(error.report());
    }
    return found;
}

}  // namespace

// Any thread may use it. A finding never changes or moves once it is there.
class CountSurvey::Findings {
public:
    [[nodiscard]] const Finding* at(Item x, Item y) const {
        const std::scoped_lock lock(mutex_);
        const auto found = found_.find({y, x});
        return found == found_.end() ? nullptr : &found->second;
    }

    void add(Item x, Item y, Finding finding) {
        const std::scoped_lock lock(mutex_);
        found_.try_emplace({y, x}, std::move(finding));
    }

private:
    mutable std::mutex mutex_;
    std::map<std::pair<Item, Item>, Finding> found_;
};

CountSurvey::CountSurvey(Scene scene, Subject subject, Items onBoard)
    : Chart(std::move(scene)),
      subject_(std::move(subject)),
      onBoard_(std::move(onBoard)),
      typed_(caseNear(subject_, onBoard_)),
      findings_(keptFindings<Findings>(subject_, caseAt(subject_, typed_, 0, 0))) {}

// Canonical forms are dear, and would not fit in a map's cells.
bool CountSurvey::hasEntries() const {
    return subject_.hasScore() ||
           (subject_.hasValues() && (subject_.impartial() || subject_.variables().size() == 1));
}

QString CountSurvey::entryTitle() const {
    if (subject_.hasScore()) {
        return isSymmetric(subject_) ? tr("first player's lead") : tr("Alice's lead if she starts");
    }
    if (subject_.convention() == Convention::Misere) {
        return tr("misère value");
    }
    return subject_.impartial() ? tr("SG value") : tr("value");
}

QString CountSurvey::nameOfAxis(std::size_t axis) const {
    const std::vector<std::string> names = subject_.variables();
    return QString::fromStdString(axis == 1 && variesParameter() ? names.back() : names[axis]);
}

Item CountSurvey::onAxis(std::size_t axis) const {
    return axis == 1 && variesParameter() ? typed_.parameters.back() : typed_.typed[axis];
}

QString CountSurvey::title() const {
    const std::vector<std::string> names = subject_.variables();
    const std::vector<std::string> texts = subject_.spell(typed_);
    QStringList fixed;
    for (std::size_t index = variesParameter() ? 1 : 2; index < names.size() - (variesParameter() ? 1 : 0);
         ++index) {
        fixed << QString::fromStdString(names[index] + " = " + texts[index]);
    }
    const Description& game = subject_.ruleset()->description();
    QString name = variesParameter() ? QString::fromStdString(game.name) : toQString(game.title);
    name = fixed.empty() ? name : tr("%1 with %2").arg(name, fixed.join(", "));
    return (subject_.convention() == Convention::Misere ? tr("%1: who wins under misère play") : tr("%1: who wins"))
        .arg(name);
}

// Many rules make no sense below 0, so an axis goes there only if the board does.
View CountSurvey::bounds() const {
    const auto boundsOf = [this](std::size_t axis) {
        const std::int64_t most = isMap() ? 255 : 4095;
        return Range{onAxis(axis) < 0 ? -most : 0, most};
    };
    return {boundsOf(0), isMap() ? boundsOf(1) : Range()};
}

View CountSurvey::home() const {
    const auto around = [this](std::size_t axis, Range usual) {
        const Item here = onAxis(axis);
        const std::int64_t reach = std::abs(here) <= 4 * usual.to ? std::abs(here) + 1 : 0;
        return here < 0 ? Range{-std::max(reach, usual.to / 2), usual.to / 2}
                        : Range{std::min(usual.from, here), std::max(reach, usual.to)};
    };
    if (!isMap()) {
        return {around(0, {0, hasEntries() && !isSymmetric(subject_) ? 20 : 40}), {}};
    }
    return {around(0, {0, 30}), around(1, {variesParameter() ? 1 : 0, 10})};
}

View CountSurvey::viewOf(Range x) const { return {x, !isMap() || variesParameter() ? home().y : x}; }

bool CountSurvey::forEachFinding(const View& view,
                                 const std::function<void(QPointF, const Finding&)>& visit) const {
    bool whole = true;
    for (Item y = view.y.from; y <= view.y.to; ++y) {
        for (Item x = view.x.from; x <= view.x.to; ++x) {
            const Finding* found = findings_->at(x, y);
            if (found != nullptr) {
                visit({view.x.offsetOf(x), view.y.offsetOf(y)}, *found);
            }
            whole = whole && found != nullptr;
        }
    }
    return whole;
}

Chart::Work CountSurvey::missingWork(const View& view) const {
    if (forEachFinding(view, [](QPointF /*at*/, const Finding& /*finding*/) {})) {
        return {};
    }
    return [subject = subject_, typed = typed_, findings = findings_, view,
            wanted = hasEntries() ? Survey::Wanted::Value : Survey::Wanted::Winner](const Job& job) {
        Survey survey(subject, job);
        const std::int64_t cases = view.x.size() * view.y.size();
        for (std::int64_t index = 0; index < cases; ++index) {
            job.report(index, cases);
            const Item x = view.x.from + (index % view.x.size());
            const Item y = view.y.from + (index / view.x.size());
            if (findings->at(x, y) == nullptr) {
                findings->add(x, y, find(survey, caseAt(subject, typed, x, y), wanted, job));
            }
        }
    };
}

Probe CountSurvey::probe(const View& view, QPointF at) const {
    const Item x = view.x.nearest(at.x());
    const Item y = view.y.nearest(at.y());
    const QString asked = QString::fromStdString(subject_.show(caseAt(subject_, typed_, x, y)));
    const Finding* found = findings_->at(x, y);
    if (found == nullptr) {
        return {tr("%1: not computed yet").arg(asked)};
    }
    if (!found->outcome) {
        return {found->error ? tr("%1: error\n%2").arg(asked, toQString(*found->error))
                             : tr("%1: no position of the game").arg(asked)};
    }
    return {(hasEntries() ? tr("%1: %2 %3").arg(asked, entryTitle(), found->label) : asked) + '\n' +
            toQString(describe(*found->outcome))};
}

DataTable CountSurvey::table(const View& view) const {
    QStringList headers;
    std::ranges::transform(subject_.variables(), std::back_inserter(headers), QString::fromStdString);
    if (hasEntries()) {
        headers << (subject_.hasScore() ? QT_TRANSLATE_NOOP("Column", "score") : "value");
    }
    headers << QT_TRANSLATE_NOOP("Column", "outcome");
    const auto rows = std::make_shared<std::vector<QStringList>>();
    forEachFinding(view, [&](QPointF at, const Finding& found) {
        if (!found.outcome && !found.error) {
            return;
        }
        QStringList& row = rows->emplace_back();
        std::ranges::transform(
            subject_.spell(caseAt(subject_, typed_, view.x.nearest(at.x()), view.y.nearest(at.y()))),
            std::back_inserter(row), QString::fromStdString);
        if (hasEntries()) {
            row << found.entry;
        }
        row << (found.outcome ? QString(toLetter(*found.outcome))
                              : "error: " + QString::fromStdString(inEnglish(*found.error)));
    });
    return {headers, std::ssize(*rows), [rows](std::int64_t row) { return (*rows)[row]; }};
}

}  // namespace nimscope
