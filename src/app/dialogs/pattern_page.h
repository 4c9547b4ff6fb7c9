#pragma once

#include <QWidget>

#include "app/dialogs/pattern_query.h"
#include "document/study.h"

namespace nimscope {

// One tab of Find the pattern.
class PatternPage : public QWidget {
    Q_OBJECT

public:
    // Returns the game and the ranges as they are typed now. Throws Error.
    using Asker = std::function<PatternQuery()>;

    PatternPage(Asker asker, QWidget* parent);

    // Drops all that it shows and all its work, and takes another game.
    virtual void setSubject(const Subject& subject) = 0;
    // The same, where there is no game to show.
    virtual void showReason(const QString& why) = 0;
    // Starts its work on what is typed.
    virtual void run() = 0;
    // Returns the line of ranges that it takes when none is typed.
    [[nodiscard]] virtual QString usualRanges(const Subject& subject) const = 0;

signals:
    void usualRangesChanged();
    void announced(const QString& text);

protected:
    // Throws Error.
    [[nodiscard]] PatternQuery query() const;

private:
    Asker asker_;
};

// The rules that fit, and the check of the user's own. The tasks must outlive the pages.
[[nodiscard]] PatternPage* makeGuessPage(Study& study, BackgroundTask& guessing, BackgroundTask& checking,
                                         PatternPage::Asker asker, QWidget* parent);
// The table of values and of who wins.
[[nodiscard]] PatternPage* makeListingPage(Study& study, BackgroundTask& listing, BackgroundTask& fetching,
                                           PatternPage::Asker asker, QWidget* parent);

}  // namespace nimscope
