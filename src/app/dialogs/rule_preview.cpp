#include "app/dialogs/rule_preview.h"

#include "model/scripts/scripted_game.h"

namespace nimscope {
namespace {

constexpr std::size_t mostPrinted = 300;

// Keeps the first error, and returns its kind if there is one.
std::optional<Error::Kind> attempt(RulePreview& preview, const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        if (!preview.error) {
            const auto* inScript = dynamic_cast<const ScriptError*>(&error);
            preview.error = error.report();
            preview.line = inScript != nullptr ? inScript->line() : 0;
        }
        return error.kind();
    }
}

Message stateHeading(const ScriptedGame& game) {
    Message heading = game.signature().typed ? phrase("Preview", "Typed = state") : phrase("Preview", "State");
    std::string fixed;
    for (std::size_t index = 0; const std::string& name : game.signature().parameters) {
        fixed += (fixed.empty() ? "" : ", ") + name + " = " + std::to_string(game.parameters()[index++]);
    }
    return fixed.empty() ? heading : phrase("Preview", "%1, with %2").with(std::move(heading), userText(fixed));
}

}  // namespace

RulePreview previewRules(const Script& script, const Job& outer) {
    const Job job({}, [&](std::size_t done, std::size_t total) { outer.report(done, total); },
                  {.scriptTime = std::chrono::seconds(2)});
    RulePreview preview;
    // The ruleset outlives the preview, so it is loaded without the printer.
    const std::optional<Error::Kind> failure = attempt(preview, [&] { preview.ruleset = loadScript(script, job); });
    if (failure && failure != Error::Kind::BadInput) {
        return preview;
    }
    const auto print = [&](const std::string& line) {
        if (preview.printed.size() < mostPrinted) {
            preview.printed.push_back(line);
        } else {
            ++preview.unprinted;
        }
    };
    // Even a script that fails to load may print why.
    attempt(preview, [&] {
        previewScript({script.name, script.source, print}, job, preview.rows);
        const auto failed =
            std::ranges::find_if(preview.rows, [](const PreviewRow& row) { return row.failure.has_value(); });
        if (failed != preview.rows.end()) {
            throw ScriptError(*failed->failure->error);
        }
    });
    if (failure) {
        preview.rows.clear();
    }
    return preview;
}

PreviewHeadings headingsFor(const Ruleset& game) {
    const ScriptedGame& script = *game.as<ScriptedGame>();
    const Signature& signature = script.signature();
    if (signature.scored) {
        return {{stateHeading(script), phrase("Preview", "Score"),
                 phrase("Preview", "Options, each with its points and score")},
                signature.sameMoves
                    ? phrase("Preview", "A score is how far ahead the player to move ends.")
                    : phrase("Preview", "A state's score is how far ahead Alice ends if she starts. An option's is "
                                        "for the player who moves next.")};
    }
    if (signature.hasValues() && !signature.misere) {
        return {
            {stateHeading(script), phrase("Preview", "Value"), phrase("Preview", "Options, each with its value")}};
    }
    return {
        {stateHeading(script), phrase("Preview", "Outcome"), phrase("Preview", "Options, each with its outcome")},
        signature.isSymmetric()
            ? phrase("Preview", "N: the player to move wins. P: that player loses. D: a draw.")
            : phrase("Preview", "L: Alice wins. R: Bob wins. N: the player to move wins. P: that player loses. "
                                "D: best play can end in a draw.")};
}

}  // namespace nimscope
