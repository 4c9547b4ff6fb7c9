#pragma once

#include "common/files.h"
#include "figures/charts/chart.h"

namespace nimscope {

// A table as CSV, or with tabs for the clipboard. A title, if there is one, gets a last column, so
// that the headers stay on the first line. Throws Error if the table is too long.
[[nodiscard]] Content dataText(DataTable table, char separator, const QString& title = {});

// A table of one column as a list: "0, 1, 2", as OEIS takes it, or a C++ array named by its header.
[[nodiscard]] Content listText(DataTable column, bool asArray);

}  // namespace nimscope
