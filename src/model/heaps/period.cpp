#include "model/heaps/period.h"

namespace nimscope {

Message summaryOf(const PeriodReport& report) {
    if (report.status == PeriodReport::Status::None) {
        return phrase("Period", "No period up to n = %1").with(report.lastExamined);
    }
    const Period& period = report.period;
    const Message found = period.saltus == 0
                              ? phrase("Period", "Period %1 from n = %2").with(period.length, period.start)
                              : phrase("Period", "Period %1 from n = %2, rising by %3 each time")
                                    .with(period.length, period.start, period.saltus);
    return report.status == PeriodReport::Status::Proved
               ? phrase("Period", "%1: proved").with(found)
               : phrase("Period", "%1: observed up to n = %2, not proved").with(found, report.lastExamined);
}

}  // namespace nimscope
