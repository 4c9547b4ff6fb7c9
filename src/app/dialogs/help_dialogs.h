#pragma once

#include <QCoreApplication>

class QMenuBar;
class QWidget;

namespace nimscope {

class Help {
    Q_DECLARE_TR_FUNCTIONS(nimscope::Help)

public:
    // The pages of docs/, which are built into the program.
    static void showManual(QWidget* parent);
    // Made from the menus, so that it cannot fall out of step with them.
    static void showShortcuts(const QMenuBar& menus, QWidget* parent);
    static void showAbout(QWidget* parent);
};

}  // namespace nimscope
