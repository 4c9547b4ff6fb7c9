#pragma once

#include <QAbstractTableModel>

#include "figures/charts/chart.h"
#include "model/patterns/listing.h"

namespace nimscope {

// The rows of a Listing, as far as they could be computed.
struct Listed {
    // Throws Error if there is no row to show.
    Listed(const Ranges& ranges, bool onlyLosing, const Job& job);

    Subject subject;
    Listing::Row columns;
    std::vector<Case> cases;
    std::vector<Listing::Row> rows;
    Sweep sweep;
    std::optional<Error> failure;  // that ended it early
};

// Shows them, with who wins in words.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    // Null for none.
    void setListed(std::shared_ptr<const Listed> listed);
    [[nodiscard]] const std::shared_ptr<const Listed>& listed() const { return listed_; }
    // Returns those rows as the command line prints them, or all if none is given.
    [[nodiscard]] DataTable table(std::vector<int> rows) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Listed> listed_;
};

}  // namespace nimscope
