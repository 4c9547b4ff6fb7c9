#pragma once

#include <QTextDocument>
#include <memory>

class QTextEdit;

namespace nimscope {

// Sets out Markdown that may come from a stranger. HTML stays text and an image becomes its
// description, so nothing is ever loaded from a file or the network. With `formulas`, $...$ is set as mathematics.
[[nodiscard]] std::unique_ptr<QTextDocument> safeMarkdown(const QString& markdown, const QFont& font,
                                                          bool formulas);

// Puts that in place of what a view shows.
void showMarkdown(QTextEdit& view, const QString& markdown, bool formulas);

}  // namespace nimscope
