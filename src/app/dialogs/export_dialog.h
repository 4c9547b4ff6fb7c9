#pragma once

#include <map>

#include "app/dialogs/typing_dialog.h"
#include "app/widgets/form.h"
#include "document/background_task.h"
#include "figures/export/formats.h"

namespace nimscope {

// Sets up a figure beside its live preview, and writes it to a file or the clipboard.
class ExportDialog : public TypingDialog {
    Q_OBJECT

public:
    using Settings = std::map<QString, FigureSettings>;

    // `fromWindow` adds what the window shows, such as its zoom, to a figure's saved settings.
    struct Subject {
        std::shared_ptr<const Analysis> analysis;
        Player mover = Player::Left;
        Settings settings;
        QString figure;
        std::function<void(const QString& figure, FigureSettings& settings)> fromWindow;
        QString suggestedPath;  // without a suffix
    };

    ExportDialog(Subject subject, const Budget& budget, QWidget* parent);

    // The saved settings, with those of each figure that was changed or exported here.
    [[nodiscard]] const Settings& settings() const { return subject_.settings; }
    void saveTo(const QString& path);

protected:
    // The chapter keeps any settings that can be honoured, so only others would be lost.
    [[nodiscard]] bool holdsTyping() const override { return !figure_ && TypingDialog::holdsTyping(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectFields();
    void chooseFigure();
    void showSize();
    // Applies a change to the settings, and redraws.
    void change(const std::function<void()>& apply);
    void redraw();
    void computeMissing(Chart::Work work);
    void showPreview();
    void askForPath();
    void copy();
    void attempt(const std::function<void()>& action);
    void fail(const QString& why);
    [[nodiscard]] QString figureName() const;

    UiForm<Ui::ExportDialog> ui_;
    Subject subject_;
    FigureSettings current_;
    std::optional<Figure> figure_;  // empty while the settings cannot be honoured
    bool filling_ = false;
    BackgroundTask task_;
    BackgroundTask computing_;
};

}  // namespace nimscope
