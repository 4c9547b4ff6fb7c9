#pragma once

namespace nimscope {

// The base of a class that is neither copied nor moved, as others point into it or its destructor undoes something.
struct Pinned {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
};

// The base of a class that is used through its virtual functions.
struct Interface : Pinned {
    virtual ~Interface() = default;
};

}  // namespace nimscope
