#include "app/panels/forecast_note.h"

#include "common/wording.h"
#include "model/patterns/forecast.h"

namespace nimscope {

ForecastNote::ForecastNote(QWidget* parent) : QLabel(parent) {
    setObjectName("forecast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ForecastNote::follow(const Study& study) {
    constexpr qsizetype longest = 500;  // a rule by cases can be an essay
    const Forecast* forecast = study.forecast();
    QStringList lines;
    if (forecast != nullptr && study.shows(Reveal::Moves)) {
        if (const std::optional<Prospect>& prospect = forecast->prospects[indexOf(study.mover())];
            prospect && prospect->move) {
            lines << tr("A winning move: %1").arg(toQString(prospect->move->words));
        }
    }
    if (forecast != nullptr && study.shows(Reveal::Values)) {
        const std::vector<Message> words = forecast->words();
        // Between the headline and the rule.
        const std::vector<Message> claims(words.begin() + 1, words.end() - std::ssize(forecast->rule));
        lines << (claims.empty()
                      ? tr("A quick search has proved who wins, but the position is too large to analyse in full.")
                      : asParagraph(claims));
        QStringList rule;
        std::ranges::transform(forecast->rule, std::back_inserter(rule), toQString);
        if (!rule.empty()) {
            lines << rule.join("  ·  ");
        }
    }
    const QString text = lines.join('\n');
    setText(text.size() > longest ? text.left(longest) + u'…' : text);
    setToolTip(text.size() > longest ? asToolTip(text) : QString());
    setVisible(!text.isEmpty());
}

}  // namespace nimscope
