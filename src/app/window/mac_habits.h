#pragma once

namespace nimscope {

class MainWindow;

// Gives the window what a Mac's user expects: About and Quit in the application's menu, shortcuts that the system
// does not take for itself, and documents opened from the Finder. It compiles everywhere, so that it is tested.
void adoptMacHabits(MainWindow& window);

}  // namespace nimscope
