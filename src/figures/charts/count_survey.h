#pragma once

#include "figures/charts/survey_charts.h"

namespace nimscope {

// The base of the charts that run over one or two of a scripted game's counts and parameters. The others stay as
// on the board. They draw what has been computed, and leave the rest to missingWork().
class CountSurvey : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CountSurvey)

public:
    // Of one case. It has neither an outcome nor an error if the script's start refuses it.
    struct Finding {
        std::optional<Outcome> outcome;
        std::optional<Message> error;
        QString entry;  // the value or the score, exactly
        QString label;  // the same, to be drawn
        qreal height = 0;
        std::optional<Items> firstState;  // if the parameters are the board's
    };

    CountSurvey(Scene scene, Subject subject, Items onBoard);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool isMap() const override { return subject_.variables().size() > 1; }
    [[nodiscard]] View bounds() const override;
    [[nodiscard]] View home() const override;
    [[nodiscard]] View viewOf(Range x) const override;
    [[nodiscard]] Work missingWork(const View& view) const override;
    [[nodiscard]] Probe probe(const View& view, QPointF at) const override;
    [[nodiscard]] DataTable table(const View& view) const override;

protected:
    [[nodiscard]] const Subject& subject() const { return subject_; }
    // Whether its findings have a value or a score.
    [[nodiscard]] bool hasEntries() const;
    [[nodiscard]] QString entryTitle() const;
    // Axis 0 is the horizontal one.
    [[nodiscard]] QString nameOfAxis(std::size_t axis) const;
    // Visits those that are computed, row by row, with their offsets in the view. Returns whether that was all.
    bool forEachFinding(const View& view, const std::function<void(QPointF at, const Finding&)>& visit) const;
    [[nodiscard]] bool isOnBoard(const Finding& finding) const { return finding.firstState == onBoard_; }

private:
    class Findings;

    [[nodiscard]] bool variesParameter() const { return subject_.isOpen(); }
    [[nodiscard]] Item onAxis(std::size_t axis) const;

    Subject subject_;
    Items onBoard_;
    Case typed_;  // the board's state, as near as it can be typed
    std::shared_ptr<Findings> findings_;
};

}  // namespace nimscope
