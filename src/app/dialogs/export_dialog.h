#pragma once

#include <map>

#include "app/dialogs/typing_dialog.h"
#include "app/figures_of.h"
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
    struct Request {
        std::vector<Chapter> chapters;
        std::size_t current = 0;
        std::shared_ptr<const Analysis> analysis;  // of that chapter's board
        QString figure;
        std::function<void(const QString& figure, FigureSettings& settings)> fromWindow;
        QString suggestedPath;  // without a suffix
    };

    ExportDialog(Request request, const Budget& budget, QWidget* parent);

    // The saved settings, with those of each figure that was changed or exported here.
    [[nodiscard]] const Settings& settings() const { return request_.chapters[request_.current].figures; }
    void saveTo(const QString& path);

protected:
    // The chapter keeps any settings that can be honoured, so only others would be lost.
    [[nodiscard]] bool holdsTyping() const override {
        return !figure_ && !computing_.busy() && TypingDialog::holdsTyping();
    }
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerFigures();
    void offerPanels();
    void choose(const QString& name);
    void chooseFigure();
    [[nodiscard]] QString labelOf(const QString& name) const;
    [[nodiscard]] std::vector<PanelOrder> ordersWith(const FigureSettings& settings) const;
    // Draws the form's figure. With `keep`, the chapter gets the settings if they can be honoured.
    void redraw(bool keep);
    void keepSettings();
    void showPreview();
    void askForPath();
    void copy();
    void attempt(const std::function<void()>& action);
    void fail(const QString& why);
    [[nodiscard]] QString figureName() const;

    UiForm<Ui::ExportDialog> ui_;
    Request request_;
    std::shared_ptr<const Figure> figure_;  // null while the settings cannot be honoured, or are being worked on
    BackgroundTask task_;
    BackgroundTask computing_;
};

}  // namespace nimscope
