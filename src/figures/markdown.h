#pragma once

#include <QTextDocument>
#include <memory>

namespace nimscope {

// Sets out Markdown that may come from a stranger. HTML stays text and an image becomes its
// description, so nothing is ever loaded from a file or the network.
[[nodiscard]] std::unique_ptr<QTextDocument> safeMarkdown(const QString& markdown, const QFont& font);

}  // namespace nimscope
