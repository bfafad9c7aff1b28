// The yardstick of start-up: a Qt window with a tab widget, and nothing else.
#include <QApplication>
#include <QLabel>
#include <QMainWindow>
#include <QTabWidget>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *tabs = new QTabWidget;
    tabs->addTab(new QLabel("Sobremesa"), "Home");
    window.setCentralWidget(tabs);
    window.resize(1200, 760);
    window.show();
    return QApplication::exec();
}
