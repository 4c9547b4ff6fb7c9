#include <QRegularExpression>

#include "app/dialogs/dialogs.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "model/solve/misere/quotient.h"
#include "ui_quotient_dialog.h"

namespace nimscope {
namespace {

// As HTML, with its powers raised. The texts are the model's own.
QString listOf(const std::vector<std::string>& words) {
    static const QRegularExpression power("\\^([0-9]+)");
    QStringList list;
    for (const std::string& word : words) {
        list << QString::fromStdString(word)
                    .toHtmlEscaped()
                    .replace(power, "<sup>\\1</sup>")
                    .replace('=', "&nbsp;=&nbsp;");
    }
    return list.join(", ");
}

class QuotientDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::QuotientDialog)

public:
    QuotientDialog(SharedRuleset game, Count lastHeap, const Budget& budget, QWidget* parent)
        : QDialog(parent), game_(std::move(game)), task_(budget) {
        ui_.setupUi(this);
        ui_.game->setText(toQString(game_->description().title));
        ui_.last->setRange(1, lastQuotientHeap);
        ui_.last->setValue(static_cast<int>(lastHeap));
        new Notice(this, {&task_});
        connect(ui_.last, &QSpinBox::valueChanged, this, &QuotientDialog::compute);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        compute();
    }

private:
    void compute() {
        ui_.text->clear();
        task_.run(
            true, tr("Finding the quotient"),
            [game = game_, last = static_cast<Count>(ui_.last->value())](const Job& job) {
                return quotientOf(game, last, job);
            },
            [this](const Quotient& quotient) { ui_.text->setHtml(htmlOf(quotient)); },
            [this](const Error& error) { ui_.text->setPlainText(asSentence(error.report())); });
    }

    static QString heapTable(const Quotient& quotient) {
        constexpr std::size_t perRow = 12;
        const std::vector<std::string> heaps = quotient.heapTexts();
        QString html = "<table cellpadding=4>";
        for (std::size_t first = 1; first < heaps.size(); first += perRow) {
            QString sizes;
            QString elements;
            for (std::size_t heap = first; heap < std::min(first + perRow, heaps.size()); ++heap) {
                sizes += QString("<th>%1</th>").arg(heap);
                elements += "<td align=center>" + listOf({heaps[heap]}) + "</td>";
            }
            html += "<tr>" + sizes + "</tr><tr>" + elements + "</tr>";
        }
        return html + "</table>";
    }

    static QString htmlOf(const Quotient& quotient) {
        const auto section = [](const QString& heading, const QString& body) {
            return "<p><b>" + heading.toHtmlEscaped() + "</b></p><p>" + body + "</p>";
        };
        const std::vector<std::string> losing = quotient.pPortionTexts();
        return "<p>" +
               tr("To judge a sum of such heaps under misère play, multiply their elements and simplify by the "
                  "relations. The player to move loses just when the product is in the P-portion.")
                   .toHtmlEscaped() +
               "</p>" +
               section(tr("The quotient has %n element(s)", nullptr, static_cast<int>(quotient.size())),
                       "⟨ " + listOf(quotient.generatorTexts()) + " | " + listOf(quotient.relationTexts()) + " ⟩") +
               section(tr("The P-portion has %n element(s)", nullptr, static_cast<int>(losing.size())),
                       "{ " + listOf(losing) + " }") +
               section(tr("The element of each heap"), heapTable(quotient));
    }

    Ui::QuotientDialog ui_;
    SharedRuleset game_;
    BackgroundTask task_;
};

}  // namespace

void showQuotient(Study& study, QWidget* parent) {
    const std::vector<Component>& games = study.position().components();
    const std::size_t selected = study.selectedCell().value_or(CellRef()).component;
    const auto game = std::ranges::max_element(games, {}, [&](const Component& one) {
        return std::pair(isHeapGame(*one.ruleset), &one == &games[selected]);
    });
    if (game == games.end() || !isHeapGame(*game->ruleset)) {
        emit study.announced(QuotientDialog::tr(
            "A misère quotient is of an impartial game of heaps. Put one on the board, such as kayles(12)."));
        return;
    }
    QuotientDialog(game->ruleset, std::clamp<Count>(std::ranges::max(*game->state), 4, 30), study.budget(), parent)
        .exec();
}

}  // namespace nimscope
