#pragma once

#include <QTimer>

#include "app/widgets/form.h"
#include "document/study.h"

namespace nimscope {
// The position as text. Good text becomes the position as it is typed. Bad text stays, with its error
// marked, and so does the last good position.
class PositionBar : public QWidget {
    Q_OBJECT

public:
    explicit PositionBar(QWidget* parent = nullptr);
    ~PositionBar() override;

    void attach(Study& study);
    void startTyping();
    // Shows text that could not be read, so that it can be mended.
    void showRejected(const QString& text, const Error& error);

    [[nodiscard]] QString text() const;

signals:
    // It takes too long to read as it is typed.
    void slowTextEntered(const QString& text);
    void largePasteWanted();

private:
    void follow();
    void showPlaceholder();
    // Reads the text, and hands the position to `use`. If that cannot be had, it shows why.
    void readText(const std::function<void(Position)>& use, const Message& ifSlow);
    void takeText();
    // Shows text that is not the board's position, and what stands in its way.
    void showPending(const QString& text);
    void askForEnter(Message why);
    void setError(std::optional<Error> error);
    void showError();

    UiForm<Ui::PositionBar> ui_;
    Study* study_ = nullptr;
    std::optional<Position> shown_;
    TypedTerms shownTerms_;
    // Bad text that was left behind when another position came up, with the position that it was to replace.
    std::optional<std::pair<Position, QString>> draft_;
    std::optional<Error> error_;
    QTimer errorDelay_;  // half-typed text is not worth a complaint
    int gesture_ = Edit::newGesture();
    bool slow_ = false;
    bool typing_ = false;
};

}  // namespace nimscope
