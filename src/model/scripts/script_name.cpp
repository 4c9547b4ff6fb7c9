#include "model/scripts/script.h"

#include <algorithm>
#include <filesystem>

#include "model/games/registry.h"
#include "model/values/value_reader.h"

namespace nimscope {
namespace {

constexpr std::size_t longestName = 64;

// MinGW would read a plain string as Latin-1, and yet write UTF-8.
std::filesystem::path pathOf(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::string plainNameOf(const std::string& path) {
    std::string name = pathOf(path).stem().string();
    for (char& letter : name) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        letter = letter == '-' || letter == ' ' || letter == '.' ? '_' : letter;
    }
    return name;
}

// The runs of ASCII letters and digits, each led by "_". It leaves room for a prefix and a number.
std::string wordsIn(const std::string& name) {
    std::string words;
    bool inWord = false;
    for (const char letter : name) {
        const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (kept && words.size() < longestName - 12) {
            words += inWord ? "" : "_";
            words += letter;
        }
        inWord = kept;
    }
    return words.empty() ? "_game" : words;
}

}  // namespace

bool canNameGame(const std::string& name) {
    Scanner scanner(name);
    return !name.empty() && name.size() <= longestName && !atValue(scanner) && scanner.readName() == name;
}

std::vector<std::string> scriptNamesOf(const std::vector<std::string>& paths, std::vector<std::string> taken) {
    std::vector<std::string> names(paths.size());
    std::ranges::transform(paths, names.begin(), plainNameOf);
    taken.insert(taken.end(), names.begin(), names.end());
    for (std::string& name : names) {
        // A file's name need not be UTF-8, which the notation would refuse to look at.
        if (std::ranges::all_of(name, [](unsigned char letter) { return letter < 0x80; }) && canNameGame(name)) {
            continue;
        }
        const std::string stem = "my" + wordsIn(name);
        name = stem;
        for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
            name = stem + '_' + std::to_string(number);
        }
        taken.push_back(name);
    }
    return names;
}

std::optional<Message> noteOnName(const std::string& path, const std::string& name) {
    const std::filesystem::path file = pathOf(path).filename();
    if (findRuleset(name)) {
        return phrase("Script", "the game in %1 is called %2, and takes the place of the built-in game")
            .with(userText(file.string()), userText(name));
    }
    if (file.stem().string() != name) {
        return phrase("Script", "the game in %1 is called %2").with(userText(file.string()), userText(name));
    }
    return std::nullopt;
}

}  // namespace nimscope
