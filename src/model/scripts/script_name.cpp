#include "model/scripts/script.h"

#include <algorithm>

#include "model/games/registry.h"
#include "model/values/value_reader.h"

namespace nimscope {
namespace {

constexpr std::size_t longestName = 64;

#ifdef _WIN32
constexpr std::string_view separators = "/\\:";
#else
constexpr std::string_view separators = "/";
#endif

// These keep a name's bytes. MinGW's std::filesystem would read them as Latin-1, and write UTF-8.
std::string fileNameOf(const std::string& path) { return path.substr(path.find_last_of(separators) + 1); }
std::string stemOf(const std::string& file) {
    const std::size_t dot = file.rfind('.');
    return dot == 0 ? file : file.substr(0, dot);
}

std::string plainNameOf(const std::string& path) {
    std::string name = stemOf(fileNameOf(path));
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
    const std::string file = fileNameOf(path);
    if (findRuleset(name)) {
        return phrase("Script", "the game in %1 is called %2, and takes the place of the built-in game")
            .with(userText(file), userText(name));
    }
    if (stemOf(file) != name) {
        return phrase("Script", "the game in %1 is called %2").with(userText(file), userText(name));
    }
    return std::nullopt;
}

}  // namespace nimscope
