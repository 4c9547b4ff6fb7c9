#include "app/dialogs/listing_model.h"

#include "app/window/appearance.h"
#include "common/wording.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

Outcome outcomeIn(const Listing::Row& row) {
    constexpr std::array outcomes{Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous};
    const auto* found = std::ranges::find(outcomes, row.back().front(), toLetter);
    return found != outcomes.end() ? *found : Outcome::Draw;
}

QStringList textsOf(const Listing::Row& row) {
    QStringList texts;
    std::ranges::transform(row, std::back_inserter(texts), QString::fromStdString);
    return texts;
}

}  // namespace

Listed::Listed(const Ranges& ranges, bool onlyLosing, const Job& job) : subject(ranges.subject) {
    const Listing listing(ranges, onlyLosing);
    columns = listing.columns();
    try {
        sweep = listing.forEachRow(
            [this](const Case& asked, const Listing::Row& row) {
                cases.push_back(asked);
                rows.push_back(row);
            },
            job);
    } catch (const Error& error) {
        if (rows.empty()) {
            throw;
        }
        failure = error;
    }
}

void ListingModel::setListed(std::shared_ptr<const Listed> listed) {
    beginResetModel();
    listed_ = std::move(listed);
    endResetModel();
}

DataTable ListingModel::table(std::vector<int> rows) const {
    return {textsOf(listed_->columns), rows.empty() ? std::ssize(listed_->rows) : std::ssize(rows),
            [listed = listed_, rows](std::int64_t row) {
                return textsOf(listed->rows[rows.empty() ? row : rows[row]]);
            }};
}

int ListingModel::rowCount(const QModelIndex& parent) const {
    return listed_ && !parent.isValid() ? static_cast<int>(listed_->rows.size()) : 0;
}

int ListingModel::columnCount(const QModelIndex& /*parent*/) const {
    return listed_ ? static_cast<int>(listed_->columns.size()) : 0;
}

QVariant ListingModel::data(const QModelIndex& index, int role) const {
    constexpr qsizetype longest = 400;  // of a nested form
    const Listing::Row& row = listed_->rows[index.row()];
    const bool isOutcome = index.column() + 1 == std::ssize(row);
    if (role == Qt::DisplayRole) {
        const QString text =
            isOutcome ? toQString(describe(outcomeIn(row))) : QString::fromStdString(row[index.column()]);
        return text.size() > longest ? text.left(longest) + u'…' : text;
    }
    if (role == Qt::ForegroundRole && isOutcome) {
        const Theme theme = currentTheme();
        return std::array{theme.left, theme.right, theme.muted, theme.text,
                          theme.muted}[static_cast<std::size_t>(outcomeIn(row))];
    }
    // Losing positions make the pattern, so they stand out, unless they are all that there is.
    if (role == Qt::BackgroundRole && outcomeIn(row) == Outcome::Previous &&
        listed_->rows.size() >= listed_->sweep.answered) {
        return mix(currentTheme().card, currentTheme().right, 0.16F);
    }
    return {};
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !listed_) {
        return {};
    }
    if (section < std::ssize(listed_->subject.variables())) {
        return QString::fromStdString(listed_->columns[section]);
    }
    if (section + 1 == std::ssize(listed_->columns)) {
        return tr("Who wins");
    }
    return listed_->subject.hasScore() ? tr("Score") : tr("Value");
}

}  // namespace nimscope
