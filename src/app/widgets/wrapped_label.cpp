#include "app/widgets/wrapped_label.h"

namespace nimscope {

WrappedLabel::WrappedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

int WrappedLabel::heightForWidth(int width) const {
    ensurePolished();
    if (const std::tuple now(text(), font(), contentsMargins()); std::exchange(measured_, now) != now) {
        heights_.clear();
    }
    const auto [known, isNew] = heights_.try_emplace(width);
    if (isNew) {
        known->second = QLabel::heightForWidth(width);
    }
    return known->second;
}

}  // namespace nimscope
