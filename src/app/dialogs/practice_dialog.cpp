#include <QRandomGenerator>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "common/wording.h"
#include "document/examples.h"
#include "model/games/registry.h"
#include "ui_practice_dialog.h"

namespace nimscope {

std::vector<Chapter> askForPractice(const Position& current, QWidget* parent) {
    TypingDialog dialog(parent);
    Ui::PracticeDialog ui;
    ui.setupUi(&dialog);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, &dialog, &TypingDialog::dismiss);
    std::vector<std::vector<SharedRuleset>> games;
    for (const SharedRuleset& ruleset : allRulesets()) {
        if (!ruleset->description().plainValue) {
            games.push_back({ruleset});
            ui.game->addItem(toQString(ruleset->description().title));
        }
    }
    games.push_back({findRuleset("coins"), findRuleset("nim")});
    ui.game->addItem(QCoreApplication::translate("Practice", "A sum of coins and Nim"));
    if (const auto shown = std::ranges::find(games, current.rulesets()); shown != games.end()) {
        ui.game->setCurrentIndex(static_cast<int>(shown - games.begin()));
    }
    ui.misere->setChecked(current.convention() == Convention::Misere);
    ui.seed->setValue(QRandomGenerator::global()->bounded(1000, 10'000));
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    std::vector<Chapter> chapters = practiceChapters(
        makeExercises(games[static_cast<std::size_t>(ui.game->currentIndex())],
                      static_cast<unsigned>(ui.difficulty->currentIndex()) + 1,
                      static_cast<std::uint64_t>(ui.seed->value()), static_cast<std::size_t>(ui.count->value()),
                      ui.misere->isChecked() ? Convention::Misere : Convention::Normal));
    chapters.front().notes =
        (ui.misere->isChecked() ? QCoreApplication::translate("Practice", "%1, misère play; %2; seed %3.")
                                : QCoreApplication::translate("Practice", "%1; %2; seed %3."))
            .arg(ui.game->currentText(), ui.difficulty->currentText(), ui.seed->text());
    return chapters;
}

}  // namespace nimscope
