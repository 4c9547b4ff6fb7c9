#include "figures/charts/data_text.h"

#include <QRegularExpression>

namespace nimscope {
namespace {

// A whole number, a decimal or a fraction stays as it is, even with a minus in front.
bool looksLikeFormula(const QString& text) {
    static const QRegularExpression formula(
        QStringLiteral(R"(^(?!-[0-9]+([./][0-9]+)?(e[-+]?[0-9]+)?\z)\s*[-=+@＝＋－＠]|^[\t\r])"),
        QRegularExpression::UseUnicodePropertiesOption);
    return !text.isEmpty() && !text.front().isLetterOrNumber() && text.contains(formula);
}

QString textCell(QString text, char separator) {
    // A spreadsheet would run a cell that starts like a formula. An apostrophe marks it as text.
    if (looksLikeFormula(text)) {
        text.prepend('\'');
    }
    const bool quoted = std::ranges::any_of(std::as_const(text), [separator](QChar c) {
        return c == QLatin1Char(separator) || c == u'"' || c == u',' || c == u';' || c < u' ';
    });
    return quoted ? '"' + text.replace('"', "\"\"") + '"' : text;
}

}  // namespace

Content dataText(DataTable table, char separator, const QString& title) {
    if (table.rows > limits::tableRows) {
        throw pastLimit(
            phrase("Figure", "a table can have at most %1 rows; narrow the range").with(limits::tableRows));
    }
    if (!title.isEmpty()) {
        table.headers << "title";
    }
    for (QString& header : table.headers) {
        header = textCell(header, separator);
    }
    return [table = std::move(table), separator, title = textCell(title, separator)](const ByteSink& sink,
                                                                                     const Job& job) {
        const QChar joint = QLatin1Char(separator);
        QString text = table.headers.join(joint) + '\n';
        for (std::int64_t row = 0; row < table.rows; ++row) {
            job.step(static_cast<std::size_t>(row), static_cast<std::size_t>(table.rows));
            QStringList cells = table.row(row);
            for (QString& cell : cells) {
                cell = textCell(std::move(cell), separator);
            }
            text += cells.join(joint);
            if (!title.isEmpty()) {
                text += joint + (row == 0 ? title : QString());
            }
            text += '\n';
            if (text.size() > (1 << 16)) {
                sink(std::exchange(text, {}).toStdString());
            }
        }
        sink(text.toStdString());
    };
}

Content listText(DataTable column, bool asArray) {
    return [column = std::move(column), asArray](const ByteSink& sink, const Job& job) {
        const auto rows = static_cast<std::int64_t>(column.rows);
        if (asArray) {
            sink("constexpr int " + column.headers.front().toStdString() + '[' + std::to_string(rows) + "] = {");
        }
        for (std::int64_t row = 0; row < rows; ++row) {
            job.step(static_cast<std::size_t>(row), static_cast<std::size_t>(rows));
            sink(row == 0 ? "" : ",");
            if (asArray && row % 20 == 0) {
                sink("\n    ");
            } else if (row > 0) {
                sink(" ");
            }
            sink(column.row(row).front().toStdString());
        }
        sink(asArray ? "\n};\n" : "");
    };
}

}  // namespace nimscope
