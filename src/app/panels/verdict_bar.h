#pragma once

#include <QFrame>

#include "app/widgets/form.h"
#include "document/match.h"
#include "document/reasoning.h"

namespace nimscope {

class ForecastNote;

// Who wins, the exact value, and the choice of who moves. While the answers are hidden, the question.
class VerdictBar : public QFrame {
    Q_OBJECT

public:
    explicit VerdictBar(QWidget* parent = nullptr);

    void attach(Match& match, Reasoning& reasoning);
    void focusAnswer();
    // Between normal and misère play.
    void switchEnding();
    // The words on the button that leads on. Without any, there is no button.
    void setOnward(const QString& text);

signals:
    void onwardWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void placeDetails();
    void showQuestion();
    void showHelp();
    void showForecast();
    void tint();
    [[nodiscard]] Question question() const;
    [[nodiscard]] bool mayGainFromMore() const;
    [[nodiscard]] QString worth() const;
    [[nodiscard]] bool asksAboutMove() const;
    [[nodiscard]] bool isTriedAlone() const;
    [[nodiscard]] bool hasLeftQuestion() const;
    [[nodiscard]] bool isGameOver() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString details() const;

    UiForm<Ui::VerdictBar> ui_;
    Study* study_ = nullptr;
    Match* match_ = nullptr;
    ForecastNote* forecast_ = nullptr;  // made when first wanted
};

}  // namespace nimscope
