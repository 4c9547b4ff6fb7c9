#pragma once

#include <QElapsedTimer>
#include <QTextBrowser>

#include "document/study.h"
#include "model/explain/properties.h"

namespace nimscope {

// The birthday, atomic weight and so on of the position's value. They are worked out one after another, and only
// while the panel is in sight.
class PropertiesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit PropertiesPanel(QWidget* parent = nullptr);

    // Whether the position's games can have more to show here than a number and a nimber do.
    [[nodiscard]] static bool suits(const Position& position);

    void attach(Study& study);
    [[nodiscard]] std::array<BackgroundTask*, 2> tasks() { return {&*copyTask_, &*task_}; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void findNext();
    void take(PropertyText text);
    void activate(const QUrl& link);
    [[nodiscard]] QString whyEmpty() const;
    [[nodiscard]] QString rowOf(std::size_t index) const;
    void refresh();

    Study* study_ = nullptr;
    std::shared_ptr<const Analysis> analysis_;  // null unless its value is known, and on show
    std::vector<PropertyText> found_;           // in the order of Property
    bool cancelled_ = false;
    QElapsedTimer sinceStart_;
    QString shown_;
    std::optional<BackgroundTask> task_;
    std::optional<BackgroundTask> copyTask_;
};

}  // namespace nimscope
