#include <QPushButton>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "document/examples.h"
#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/values/value_text.h"
#include "ui_compare_dialog.h"

namespace nimscope {
namespace {

struct Comparison {
    std::array<Position, 2> positions;
    std::partial_ordering order = std::partial_ordering::unordered;
};

Comparison comparisonOf(const std::array<std::string, 2>& texts, const Scripts& scripts, const Names& names,
                        const Job& job) {
    Comparison result;
    for (std::size_t side = 0; side < 2; ++side) {
        result.positions[side] =
            within(side == 0 ? "A" : "B", [&] { return parsePosition(texts[side], job, scripts, names); });
    }
    result.order = compareAny(result.positions[0], result.positions[1], job);
    return result;
}

Message valueInWords(const Position& position, const Job& job) {
    return position.hasValues() ? brief(valueOf(position, job))
                                : math(judge(position, job).loopyValue.value_or("?"));
}

// Compares two positions as they are typed. It is accepted to play their difference.
class CompareDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CompareDialog)

public:
    CompareDialog(const QString& first, const Document& document, const Budget& budget, QWidget* parent)
        : TypingDialog(parent), scripts_(document.scripts()), names_(namesOf(document.chapters())), task_(budget) {
        ui_.setupUi(this);
        play_ = ui_.buttons->addButton(tr("&Play A − B"), QDialogButtonBox::AcceptRole);
        new Notice(this, {&task_});
        ui_.first->setText(first);
        (first.isEmpty() ? ui_.first : ui_.second)->setFocus();
        for (const QLineEdit* field : {ui_.first, ui_.second}) {
            connect(field, &QLineEdit::textChanged, this, &CompareDialog::compare);
        }
        connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &TypingDialog::dismiss);
        compare();
    }

    // Empty until the two are compared.
    [[nodiscard]] const std::optional<Chapter>& proof() const { return proof_; }

private:
    void compare() {
        proof_.reset();
        task_.abandon();
        show("A  ?  B", tr("Type two positions or values."), {}, {});
        if (ui_.first->text().trimmed().isEmpty() || ui_.second->text().trimmed().isEmpty()) {
            return;
        }
        task_.runStaged(
            true, tr("Comparing"),
            [scripts = scripts_, names = names_,
             texts = std::array{ui_.first->text().toStdString(), ui_.second->text().toStdString()}](
                const Job& job) { return comparisonOf(texts, scripts, names, job); },
            [this](const Comparison& result) {
                proof_ = differenceChapter(result.positions[0], result.positions[1], result.order);
                show(QString("A  %1  B").arg(QString::fromStdString(toText(result.order))), meaningOf(result.order),
                     {}, {});
                findValues(result.positions);
            },
            [this](const Error& error) { show("A  ?  B", {}, {}, asSentence(error.report())); });
    }

    // The relation may be known long before them.
    void findValues(const std::array<Position, 2>& positions) {
        task_.run(
            true, tr("Looking for the values"),
            [positions](const Job& job) {
                const Message first = valueInWords(positions[0], job);
                return std::pair(first, valueInWords(positions[1], job));
            },
            [this](const std::pair<Message, Message>& values) {
                ui_.values->setText(
                    QString("A = %1\nB = %2").arg(toQString(values.first), toQString(values.second)));
            },
            [this](const Error& /*error*/) {
                ui_.values->setText(tr("That is proved by playing A − B. The values are out of reach."));
            });
    }

    void show(const QString& relation, const QString& meaning, const QString& values, const QString& error) {
        ui_.relation->setText(relation);
        ui_.meaning->setText(meaning);
        ui_.values->setText(values);
        ui_.error->setText(error);
        ui_.error->setVisible(!error.isEmpty());
        play_->setEnabled(proof_.has_value());
        play_->setDefault(proof_.has_value());
    }

    Ui::CompareDialog ui_;
    Scripts scripts_;
    Names names_;
    QPushButton* play_;
    std::optional<Chapter> proof_;
    BackgroundTask task_;
};

}  // namespace

std::optional<Chapter> askForComparison(const QString& first, Study& study, QWidget* parent) {
    CompareDialog dialog(first, study.document(), study.budget(), parent);
    return dialog.exec() == QDialog::Accepted ? dialog.proof() : std::nullopt;
}

}  // namespace nimscope
