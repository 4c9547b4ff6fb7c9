#include "model/patterns/listing.h"

#include "model/scripts/script.h"
#include "model/values/value_text.h"

namespace nimscope {

Sweep sweep(const Ranges& ranges, std::span<const Case> cases, Survey& survey, Survey::Wanted wanted,
            const std::function<bool(const Case&, const Answer&)>& visit) {
    Sweep done;
    std::size_t refused = 0;
    std::size_t failed = 0;
    std::optional<Error> firstFailure;
    for (const Case& asked : cases) {
        std::optional<Answer> answer;
        try {
            answer = survey.answer(asked, wanted);
        } catch (const NoPosition&) {
            ++refused;
        } catch (const Error& error) {
            if (ranges.isAllGiven() || (error.kind() != Error::Kind::BadInput && done.answered < 10)) {
                throw;
            }
            if (error.kind() != Error::Kind::BadInput) {
                done.remark = phrase("Ranges", "it stopped at %1: %2")
                                  .with(userText(ranges.subject.show(asked)), error.report());
                return done;
            }
            firstFailure = ++failed == 1 ? error : firstFailure;
        }
        done.answered += answer ? 1 : 0;
        if (answer && !visit(asked, *answer)) {
            break;
        }
    }
    if (firstFailure && done.answered == 0) {
        throw Error(*firstFailure);
    }
    if (firstFailure) {
        done.remark =
            phrase("Ranges", "positions in which the rules raise an error are left out, %1 in all; the first "
                             "error is: %2")
                .with(failed, firstFailure->report());
    } else if (refused == cases.size()) {
        throw badInput(phrase("Ranges", "the script's start refuses every position in these ranges"));
    }
    return done;
}

Listing::Row Listing::columns() const {
    Row names = ranges_.subject.variables();
    if (ranges_.subject.hasScore()) {
        names.emplace_back("score");
    } else if (ranges_.subject.hasValues() && !onlyLosing_) {
        names.emplace_back("value");
    }
    names.emplace_back("outcome");
    return names;
}

Sweep Listing::forEachRow(const std::function<void(const Case&, const Row&)>& visit, const Job& job) const {
    const std::vector<Case> cases = onlyLosing_ ? ranges_.smallestFirst() : ranges_.inTableOrder();
    Survey survey(ranges_.subject, job);
    const auto addRow = [&](const Case& asked, Answer answer) {
        if (onlyLosing_ && answer.outcome() != Outcome::Previous) {
            return true;
        }
        answer.value = onlyLosing_ ? std::nullopt : answer.value;
        Row row = ranges_.subject.spell(asked);
        if (std::optional<std::string> entry = survey.entryOf(answer)) {
            row.push_back(std::move(*entry));
        }
        row.push_back({toLetter(answer.outcome())});
        visit(asked, row);
        return true;
    };
    return sweep(ranges_, cases, survey, onlyLosing_ ? Survey::Wanted::Winner : Survey::Wanted::Value, addRow);
}

}  // namespace nimscope
