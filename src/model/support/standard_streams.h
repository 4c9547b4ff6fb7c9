#pragma once

namespace nimscope {

// Makes standard input, output and error carry their bytes unchanged, and a console show them as UTF-8. Only
// Windows needs this. A program calls it first; the library leaves its host's streams alone.
void prepareStandardStreams();

}  // namespace nimscope
