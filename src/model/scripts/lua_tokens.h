#pragma once

#include <string_view>
#include <vector>

namespace nimscope {

// Lua source as its words, strings and single other characters, without comments. It tells what can be told
// without running the script. The source must outlive it.
class LuaTokens {
public:
    explicit LuaTokens(std::string_view source);

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    // Empty outside the source, also before its start.
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        return index < size() ? tokens_[index] : source_.substr(source_.size());
    }
    // Returns the index of the first of these two from `index` on, or size().
    [[nodiscard]] std::size_t find(std::size_t index, std::string_view one, std::string_view other = {}) const;

    [[nodiscard]] bool isField(std::size_t index) const;
    // Whether the token is an = that is not part of a comparison.
    [[nodiscard]] bool isAssignment(std::size_t index) const;
    // Whether what ends at this token is called.
    [[nodiscard]] bool isCalled(std::size_t index) const;

    // These are about a name that is not a field.
    [[nodiscard]] bool mentions(std::string_view name) const;
    [[nodiscard]] bool callsWithoutDefining(std::string_view name) const;
    [[nodiscard]] bool onlyCalls(std::string_view name) const;

    // What stands between the quotes of each short string, but for those that label and print only show.
    [[nodiscard]] std::vector<std::string_view> strings() const;
    // The line of the last place at which a key or a variable of this name is set, or 0.
    [[nodiscard]] int lineOfKey(std::string_view name) const;

private:
    std::string_view source_;
    std::vector<std::string_view> tokens_;
};

}  // namespace nimscope
