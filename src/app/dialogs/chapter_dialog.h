#pragma once

#include "document/document.h"

class QWidget;

namespace nimscope {

// Lets the user change the current chapter's title, notes, question and answer, as one edit.
void editChapterDetails(Document& document, QWidget* parent);

}  // namespace nimscope
