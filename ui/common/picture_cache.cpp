#include "ui/common/picture_cache.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QThreadPool>

namespace sobremesa {
namespace {

QString &cacheFolder()
{
    static QString folder;
    return folder;
}

/// The pixels follow it, uncompressed: a decoder would take as long as drawing does.
QByteArray headerOf(QSize size, const QString &looks)
{
    const QDateTime built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified();
    return QString("%1 %2 %3 %4\n")
        .arg(built.toSecsSinceEpoch())
        .arg(size.width())
        .arg(size.height())
        .arg(looks)
        .toUtf8();
}

} // namespace

void PictureCache::setFolder(const QString &folder)
{
    cacheFolder() = folder;
}

QImage PictureCache::find(const QString &name, QSize size, const QString &looks)
{
    QFile file(cacheFolder() + u'/' + name);
    if (cacheFolder().isEmpty() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray header = headerOf(size, looks);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    const bool isWhole = file.read(header.size()) == header &&
                         file.read(reinterpret_cast<char *>(image.bits()), image.sizeInBytes()) ==
                             image.sizeInBytes();
    return isWhole ? image : QImage();
}

void PictureCache::keep(const QString &name, const QImage &image, const QString &looks)
{
    if (cacheFolder().isEmpty())
        return;
    QThreadPool::globalInstance()->start(
        [name, image, folder = cacheFolder(), header = headerOf(image.size(), looks)] {
            QSaveFile file(folder + u'/' + name);
            if (QDir().mkpath(folder) && file.open(QIODevice::WriteOnly)) {
                file.write(header);
                file.write(QByteArrayView(image.constBits(), image.sizeInBytes()).data(),
                           image.sizeInBytes());
                file.commit();
            }
        });
}

} // namespace sobremesa
