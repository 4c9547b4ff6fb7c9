#include "document/named_positions.h"

#include <set>

#include "common/wording.h"

namespace nimscope {
namespace {

// Each takes a tenth of a second on the window's thread, so after these no more followers are tried.
constexpr int mostSlowFollowers = 3;

bool isSameName(const QString& one, const QString& other) { return one.compare(other, Qt::CaseInsensitive) == 0; }

// Full-width letters spell the same name.
QString plainNameOf(const std::string& written) {
    return QString::fromStdString(written).normalized(QString::NormalizationForm_KC);
}

Message titleOf(const Chapter& chapter) { return userText(chapter.title.toStdString()); }

bool holdsWork(const History& history) {
    return history.record().nodes.size() > 1 || !history.record().annotations.empty();
}

}  // namespace

TypedTerms::TypedTerms(QString typed) : text(std::move(typed)) {
    for (const std::string& name : namesIn(text.toStdString())) {
        names << plainNameOf(name);
    }
}

std::vector<std::size_t> followersOf(Chapters chapters, const QString& name) {
    std::map<QString, std::vector<std::size_t>> users;
    for (std::size_t index = 0; index < chapters.size() && !name.isEmpty(); ++index) {
        for (const QString& used : chapters[index].terms.names) {
            users[used.toLower()].push_back(index);
        }
    }
    std::vector<std::size_t> order;
    std::vector<bool> met(chapters.size());
    const std::function<void(const QString&)> visitUsers = [&](const QString& used) {
        for (const std::size_t user : users[used.toLower()]) {
            if (!met[user]) {
                met[user] = true;
                visitUsers(chapters[user].name);
                order.push_back(user);
            }
        }
    };
    visitUsers(name);
    std::ranges::reverse(order);
    return order;
}

Names namesOf(Chapters chapters, std::optional<std::size_t> reader) {
    std::set<std::size_t> barred;
    if (reader) {
        const std::vector<std::size_t> followers = followersOf(chapters, chapters[*reader].name);
        barred = {followers.begin(), followers.end()};
        barred.insert(*reader);
    }
    Names names;
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        if (const Chapter& chapter = chapters[index]; !chapter.name.isEmpty()) {
            names.push_back({chapter.name.toStdString(), chapter.history.start()});
            if (barred.contains(index)) {
                names.back().position.reset();
            }
        }
    }
    return names;
}

bool isNameTaken(Chapters chapters, const QString& name) {
    return !name.isEmpty() &&
           std::ranges::any_of(chapters, [&](const Chapter& chapter) { return isSameName(chapter.name, name); });
}

bool usesNames(Chapters chapters, const QString& text) {
    const bool anyNamed = std::ranges::any_of(chapters, [](const Chapter& one) { return !one.name.isEmpty(); });
    return anyNamed && std::ranges::any_of(TypedTerms(text).names,
                                           [&](const QString& name) { return isNameTaken(chapters, name); });
}

QString missingNameIn(Chapters chapters, const TypedTerms& terms) {
    const auto missing =
        std::ranges::find_if(terms.names, [&](const QString& name) { return !isNameTaken(chapters, name); });
    return missing == terms.names.end() ? QString() : *missing;
}

void checkNameIsFree(Chapters chapters, std::size_t index, const QString& name) {
    for (std::size_t other = 0; other < chapters.size(); ++other) {
        if (other != index && isSameName(chapters[other].name, name)) {
            throw badInput(phrase("Names", "the chapter “%1” already has the name %2")
                               .with(titleOf(chapters[other]), userText(chapters[other].name.toStdString())));
        }
    }
    if (std::ranges::count(followersOf(chapters, name), index) > 0) {
        throw badInput(phrase("Names", "this position is made from one called %1, so it cannot have that name")
                           .with(userText(name.toStdString())));
    }
}

Followers::Followers(Chapters chapters, const QString& name) {
    for (const std::size_t index : followersOf(chapters, name)) {
        held_.push_back({index, chapters[index].history, chapters[index].terms});
    }
}

QString Followers::update(Chapters chapters, Names names, const Scripts& scripts) {
    int slow = 0;
    const auto reread = [&](const Chapter& chapter) -> std::optional<Position> {
        Scripts own = chapter.scripts;
        addScripts(own, scripts);
        try {
            if (slow < mostSlowFollowers) {
                return parsePosition(chapter.terms.text.toStdString(), Job::brief(), own, names);
            }
        } catch (const Cancelled&) {
            ++slow;
        } catch (const Error&) {
            return std::nullopt;  // the chapter's position bar says why
        }
        return std::nullopt;
    };
    QString restarted;
    QString outdated;
    for (Held& held : held_) {
        const Chapter& chapter = chapters[held.index];
        const std::optional<Position> position = reread(chapter);
        held.terms.outdated = !position;
        if (!position) {
            outdated =
                toQString(phrase("Names", "“%1” keeps its last position for now. Open that chapter to see why.")
                              .with(titleOf(chapter)));
        } else if (*position != chapter.history.start()) {
            held.history = History(*position, chapter.history.record().first);
            if (holdsWork(chapter.history)) {
                restarted = toQString(phrase("Names", "“%1” follows this position, so it starts again. Undo brings "
                                                      "its moves back.")
                                          .with(titleOf(chapter)));
            }
            if (const auto own = std::ranges::find(names, chapter.name.toStdString(), &NamedPosition::name);
                own != names.end()) {
                own->position = held.history.start();
            }
        }
    }
    return restarted.isEmpty() ? outdated : restarted;
}

void Followers::rename(const QString& name, const QString& newName) {
    for (Held& held : held_) {
        const bool outdated = held.terms.outdated;
        held.terms = TypedTerms(QString::fromStdString(
            withNameReplaced(held.terms.text.toStdString(), name.toStdString(), newName.toStdString())));
        held.terms.outdated = outdated;
    }
}

void Followers::swapWith(std::span<Chapter> chapters) {
    for (Held& held : held_) {
        std::swap(chapters[held.index].history, held.history);
        std::swap(chapters[held.index].terms, held.terms);
    }
}

}  // namespace nimscope
