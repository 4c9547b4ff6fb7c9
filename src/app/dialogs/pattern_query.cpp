#include "app/dialogs/pattern_query.h"

#include <QRegularExpression>

namespace nimscope {
namespace {

// They come first, so that a setting by name overrules them.
std::vector<std::string> withEachCount(const Subject& subject, const std::string& range,
                                       std::vector<std::string> settings) {
    for (const std::string& name : subject.typed().names) {
        settings.insert(settings.begin(), name + '=' + range);
    }
    return settings;
}

}  // namespace

PatternQuery::PatternQuery(Subject game, const QString& line) : subject(std::move(game)) {
    static const QRegularExpression beforeName(R"([\s,;]+(?=[A-Za-z_]\w*\s*=))");
    const QStringList parts = line.trimmed().split(beforeName, Qt::SkipEmptyParts);
    std::ranges::transform(parts, std::back_inserter(settings), &QString::toStdString);
    if (settings.empty() || parts.front().contains('=') || !subject.typed().isCounts()) {
        return;
    }
    const std::string bare = settings.front();
    settings.erase(settings.begin());
    if (parts.front().contains("..")) {
        settings = withEachCount(subject, bare, settings);
    } else {
        last = within(bare, [&] { return parseCount(bare); });
    }
}

std::vector<std::string> PatternQuery::settingsWithLast() const {
    return last ? withEachCount(subject, "0.." + std::to_string(*last), settings) : settings;
}

QString usualRangesOf(const Subject& subject, std::size_t cases) {
    QStringList settings;
    std::ranges::transform(Ranges(subject, {}, cases).settings(), std::back_inserter(settings),
                           QString::fromStdString);
    return settings.join(' ');
}

}  // namespace nimscope
