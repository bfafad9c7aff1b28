#include "ui/common/exporting.h"

#include "core/text/output_file.h"
#include "ui/common/background.h"

#include <QFileInfo>

namespace sobremesa {

void Exporting::write(QWidget *parent, const QString &failureHeadline, const QString &path,
                      const QByteArray &bytes, const std::function<void()> &then)
{
    const auto work = [path, bytes](Headway &headway) {
        OutputFile file(path);
        // Opening a pipe waits for its reader, and may have been cancelled long since.
        headway.report(0, 0);
        file.write(bytes);
        file.commit();
    };
    Background::run(parent, doing(path), failureHeadline, work, [then] {
        if (then)
            then();
    });
}

QString Exporting::doing(const QString &path)
{
    return tr("Writing “%1”…").arg(QFileInfo(path).fileName());
}

} // namespace sobremesa
