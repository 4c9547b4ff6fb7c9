#include "model/values/copies.h"

#include "model/support/job.h"

namespace nimscope {
namespace {

bool atCopies(Scanner scanner) {
    if (scanner.readDigits().empty()) {
        return false;
    }
    if (scanner.peekAdjacent() == U'^' && (!scanner.accept(U'^') || scanner.readDigits().empty())) {
        return false;
    }
    if (!scanner.accept(U'*')) {
        return false;
    }
    if (scanner.peek() == U'(' || scanner.peek() == U'{') {
        return true;
    }
    // Downs are left out as ups are, since 1*v is too easily meant as 1 + * + v.
    const bool startsAsDown = scanner.peek() == U'v';
    const std::string word = scanner.readName();
    return !word.empty() && word != "over" && word != "under" &&
           !(startsAsDown && word.find_first_not_of("v0123456789") == std::string::npos);
}

}  // namespace

std::optional<std::uint64_t> readCopies(Scanner& scanner) {
    if (!atCopies(scanner)) {
        return std::nullopt;
    }
    const Scanner start = scanner.here();
    const std::uint64_t copies = scanner.readCount();
    if (copies > limits::cells) {
        start.fail(phrase("Notation", "a term can be copied at most %1 times").with(limits::cells),
                   scanner.offset() - start.offset(), Error::Kind::Limit);
    }
    scanner.expect(U'*');
    return copies;
}

}  // namespace nimscope
