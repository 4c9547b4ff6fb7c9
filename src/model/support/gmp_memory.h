#pragma once

namespace nimscope {

// Makes GMP throw std::bad_alloc when it gets no memory, instead of aborting. This changes GMP for the whole
// process, so only a program's main() calls it, and the library never does.
void throwWhenGmpRunsOutOfMemory();

}  // namespace nimscope
