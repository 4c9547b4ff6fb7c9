#pragma once

namespace nimscope {
namespace Ui {
class MainWindow;
class Workspace;
}  // namespace Ui

template <typename... Forms>
struct JoinedForms : Forms... {};

// The menus and the tool bar, and the workspace below them. They are two forms, as only the second needs fonts.
using WindowWidgets = JoinedForms<Ui::MainWindow, Ui::Workspace>;

}  // namespace nimscope
