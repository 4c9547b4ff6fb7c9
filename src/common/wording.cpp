#include "common/wording.h"

#include <QCoreApplication>

#include "model/values/value_text.h"

namespace nimscope {
namespace {

std::string wordingOf(const Message& part) {
    switch (part.kind) {
        case Message::Kind::Phrase:
            return QCoreApplication::translate(part.context, part.text.c_str()).toStdString();
        case Message::Kind::Math:
            return toBookStyle(part.text);
        case Message::Kind::Serial:
            return '#' + part.text;
        case Message::Kind::Text:
            break;
    }
    return part.text;
}

}  // namespace

QString toQString(const Message& message) { return QString::fromStdString(render(message, wordingOf)); }

QString asSentence(const Message& report) {
    const QString text = toQString(report);
    // The name of a file or a script is not ours to capitalise.
    const bool named = report.text.starts_with("%1") && !report.arguments.empty() &&
                       report.arguments.front().kind == Message::Kind::Text;
    return QCoreApplication::translate("Error", "%1.").arg(named ? text : text.left(1).toUpper() + text.mid(1));
}

QString asParagraph(const std::vector<Message>& sentences) {
    QString paragraph;
    for (const Message& sentence : sentences) {
        // A full-width stop brings its own space.
        paragraph += (paragraph.isEmpty() || paragraph.endsWith(u'。') ? "" : " ") + toQString(sentence);
    }
    return paragraph;
}

QString typeset(Wide number) { return toQString(math(toDecimal(number))); }

QString asToolTip(const QString& plain) {
    return plain.isEmpty() ? plain : "<p style='white-space:pre'>" + plain.toHtmlEscaped() + "</p>";
}

}  // namespace nimscope
