#pragma once

#include <QWidget>

#include "app/widgets/form.h"
#include "figures/export/panel.h"

namespace nimscope {

// The fields of one figure's settings. It shows only those that the figure has.
class FigureForm : public QWidget {
    Q_OBJECT

public:
    explicit FigureForm(QWidget* parent = nullptr);

    // `usual` fills the fields wherever the settings do not say. `orders` are the figure's panels.
    void present(const FigureSettings& settings, const PanelDefaults& usual, const std::vector<PanelOrder>& orders);
    // Shows ranges that have changed because of another setting, unless the user has chosen them.
    void followDefaults(const PanelDefaults& usual);
    [[nodiscard]] const FigureSettings& settings() const { return settings_; }

signals:
    void changed();
    // A field holds something that cannot be read.
    void rejected(const nimscope::Error& error);

private:
    void on(auto* field, auto signal, std::function<void()> apply);
    void connectContent();
    void connectText();
    void connectSize();
    void showSize();
    void showPreset();
    void showGames(const PanelOrder& order);
    void showRows(const PanelDefaults& usual, const std::vector<PanelOrder>& orders);

    UiForm<Ui::FigureForm> ui_;
    FigureSettings settings_;
    int panels_ = 1;
    bool filling_ = false;
};

}  // namespace nimscope
