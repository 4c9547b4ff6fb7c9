#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <cstdio>

#include "app/appearance.h"
#include "app/main_window.h"
#include "document/examples.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Nimscope");
    QApplication::setApplicationName("Nimscope");
    nimscope::MainWindow window;
    window.show();
    return QApplication::exec();
}
