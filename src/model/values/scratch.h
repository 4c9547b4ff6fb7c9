#pragma once

#include "model/support/pinned.h"
#include "model/values/form_table.h"

namespace nimscope {

// The use of this thread's own FormTable, in which Values do their arithmetic. It needs no lock, and
// remembers sums from one use to the next. Once it is large, the next use starts an empty one.
class Scratch : Pinned {
public:
    Scratch();
    ~Scratch();

    [[nodiscard]] FormTable* operator->() const;
    // As the table's own, but each form is converted once.
    [[nodiscard]] FormId idOf(const Value::Term& term);
    [[nodiscard]] Value valueOf(FormId g);

private:
    struct Shared;

    void remember(FormId g, const SharedForm& form);

    Shared* shared_;
};

}  // namespace nimscope
