#include "app/dialogs/pattern_page.h"

namespace nimscope {

PatternPage::PatternPage(Asker asker, QWidget* parent) : QWidget(parent), asker_(std::move(asker)) {}

PatternQuery PatternPage::query() const { return asker_(); }

}  // namespace nimscope
