// Starts a window, and ends when it has been painted once. It is built twice: with Nimscope's window,
// and with a bare one that holds two charts.
#include <unistd.h>

#include <QApplication>
#include <QMainWindow>

#ifdef BARE
#include <QChartView>
#include <QLineSeries>
#include <QSplitter>
#else
#include "app/window/main_window.h"
#include "app/window/quick_start.h"
#include "common/language.h"
#endif

int main(int argc, char** argv) {
#ifndef BARE
    nimscope::QuickStart quickStart;  // as in src/app/main.cpp
#endif
    const QApplication application(argc, argv);
#ifdef BARE
    QMainWindow window;
    auto* halves = new QSplitter;
    for (int half = 0; half < 2; ++half) {
        auto* line = new QLineSeries;
        line->replace({{0, 0}, {1, 1}, {2, 0.5}});
        auto* view = new QChartView;
        view->chart()->addSeries(line);
        view->chart()->createDefaultAxes();
        halves->addWidget(view);
    }
    window.setCentralWidget(halves);
#else
    const std::jthread listingFonts = quickStart.listFonts();
    nimscope::setLanguage("en");
    nimscope::MainWindow window;
    window.setWindowState(Qt::WindowNoState);
#endif
    window.resize(1366, 768);
    window.show();
    QApplication::processEvents();
    _exit(window.isVisible() ? 0 : 1);
}
