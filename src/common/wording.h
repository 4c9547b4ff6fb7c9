#pragma once

#include <QString>

#include "model/support/message.h"

// Turns the model's messages into text for the window and for figures.
namespace nimscope {

// Translated, and with its mathematics typeset. The result is plain text.
[[nodiscard]] QString toQString(const Message& message);
// An error's report as a sentence of its own.
[[nodiscard]] QString asSentence(const Message& report);
// Sentences one after the other.
[[nodiscard]] QString asParagraph(const std::vector<Message>& sentences);
// What to give tr() as n for a number that may pass an int. It selects the same plural form.
[[nodiscard]] inline int pluralOf(Wide number) {
    return static_cast<int>(number < 1000 ? number : 1000 + (number % 1000));
}
// With a true minus sign.
[[nodiscard]] QString typeset(Wide number);
// A number or a value for a label, where it may be cut short, and any of those or a position for a table.
[[nodiscard]] QString labelText(const auto& value) { return toQString(brief(value)); }
[[nodiscard]] QString exactText(const auto& value) { return QString::fromStdString(toText(value)); }
// Tooltips guess whether their text is HTML. This wraps plain text so that it shows as it is.
[[nodiscard]] QString asToolTip(const QString& plain);

}  // namespace nimscope
