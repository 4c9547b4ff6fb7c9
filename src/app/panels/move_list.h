#pragma once

#include "app/widgets/form.h"
#include "document/study.h"

namespace nimscope {
class MovePage;

// All the mover's winning moves, a page at a time: there may be more than an item view can count.
class MoveList : public QWidget {
    Q_OBJECT

public:
    explicit MoveList(QWidget* parent = nullptr);

    void attach(Study& study);
    [[nodiscard]] QString title() const;

signals:
    void titleChanged(const QString& title);
    void emptiedWithFocus();

private:
    void refresh();
    // Selects the page's first move, which brings the page up.
    void turnTo(MoveCount page);
    void playSelected();
    [[nodiscard]] MoveCount lastPage() const;
    [[nodiscard]] QString whyEmpty() const;

    UiForm<Ui::MoveList> ui_;
    MovePage* page_ = nullptr;
    Study* study_ = nullptr;
    bool refreshing_ = false;
};

}  // namespace nimscope
