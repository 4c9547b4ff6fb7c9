#include <QRegularExpression>

#include "common/wording.h"
#include "document/catalogue.h"

namespace nimscope {
namespace {

// Case, accents, apostrophes and hyphens make no difference. A point stays, for the sake of octal codes.
QString folded(const QString& text) {
    static const QRegularExpression ignored(R"(\p{Mn}|['’])");
    static const QRegularExpression parting(R"([^\p{L}\p{N}./]|\.(?!\d))");
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .remove(ignored)
        .replace(parting, " ")
        .simplified();
}

// In the window's language and in English, as the literature is.
QStringList namesOf(const CatalogueEntry& entry) {
    QStringList names = entry.otherNames.split(',', Qt::SkipEmptyParts);
    names << toQString(entry.title) << QString::fromStdString(inEnglish(entry.title));
    std::ranges::transform(names, names.begin(), folded);
    return names;
}

int rankOf(const CatalogueEntry& entry, const QString& wanted) {
    const QString term = entry.game ? folded(QString::fromStdString(entry.game->description().name)) : QString();
    const QStringList names = namesOf(entry);
    const auto hasAllWords = [words = wanted.split(' ')](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
    };
    // Nobody means a word inside another in Latin letters, but the languages of East Asia have no spaces.
    const auto startsWord = [&](const QString& name) {
        return wanted.front().unicode() < 0x80 ? (' ' + name).contains(' ' + wanted) : name.contains(wanted);
    };
    const QString allNames = term + ' ' + names.join(' ');
    const std::array ways{term == wanted, names.contains(wanted), term.startsWith(wanted),
                          std::ranges::any_of(names, startsWord), hasAllWords(allNames)};
    if (const auto* const best = std::ranges::find(ways, true); best != ways.end()) {
        return static_cast<int>(ways.end() - best) + 1;
    }
    return hasAllWords(allNames + ' ' + folded(asParagraph(entry.paragraphs()))) ? 1 : 0;
}

}  // namespace

std::vector<int> rankMatches(const std::vector<CatalogueEntry>& entries, const QString& typed) {
    const QString wanted = folded(typed);
    std::vector<int> ranks(entries.size(), 1);
    if (!wanted.isEmpty()) {
        std::ranges::transform(entries, ranks.begin(),
                               [&](const CatalogueEntry& entry) { return rankOf(entry, wanted); });
    }
    // The numbers in "Chomp 3x8" or "nim(12,19,27)" name no game.
    static const QRegularExpression numbers(R"( \d\S*)");
    if (const QString name = QString(wanted).remove(numbers); name != wanted && std::ranges::max(ranks) == 0) {
        return rankMatches(entries, name);
    }
    return ranks;
}

}  // namespace nimscope
