#pragma once

#include <clocale>

#include "model/support/pinned.h"

namespace nimscope {

// While one exists, its thread has the C locale. On Windows that needs no doing: neither Qt nor our programs
// adopt another, and the installed library runs no scripts.
class CLocale : Pinned {
#ifndef _WIN32
public:
    CLocale() : outer_(uselocale(plain())) {}
    ~CLocale() { uselocale(outer_); }

private:
    static locale_t plain() {
        static const locale_t locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t outer_;
#endif
};

}  // namespace nimscope
