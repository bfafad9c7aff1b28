// icons FOLDER: draws the program's icon at each size that the packages need.
#include "ui/shell/window/icons.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    for (const int size : {16, 24, 32, 48, 64, 128, 256}) {
        const QPixmap icon = sobremesa::drawnIcon(sobremesa::icons::cup).pixmap(size);
        if (!icon.save(QString("%1/%2.png").arg(folder, QString::number(size))))
            return 1;
    }
}
