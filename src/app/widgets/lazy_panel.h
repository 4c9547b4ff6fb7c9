#pragma once

#include <QWidget>
#include <functional>

namespace nimscope {

// Holds the place of a panel, and makes it when it is first shown or asked for. That keeps the start quick.
class LazyPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    // `attach` gets the new panel, which is made at once if the place has been shown already.
    template <typename Panel>
    void hold(std::function<void(Panel&)> attach) {
        make_ = [this, attach = std::move(attach)] {
            auto* panel = new Panel(this);
            adopt(panel);
            attach(*panel);
        };
        if (wanted_) {
            make_();
        }
    }

    template <typename Panel = QWidget>
    Panel& panel() {
        if (panel_ == nullptr) {
            make_();
        }
        return *static_cast<Panel*>(panel_);
    }

    void setVisible(bool visible) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void adopt(QWidget* panel);

    std::function<void()> make_;
    QWidget* panel_ = nullptr;
    bool wanted_ = false;
};

}  // namespace nimscope
