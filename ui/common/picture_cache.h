#pragma once

#include <QImage>

namespace sobremesa {

/// Pictures that an earlier run drew, for the first screen: one file for each name. Anything wrong
/// with a file or with the folder only means that the picture is drawn again.
class PictureCache
{
public:
    /// With no folder, which is how it begins, nothing is kept.
    static void setFolder(const QString &folder);

    /// `looks` tells apart whatever else makes it differ. Null if it is not there.
    static QImage find(const QString &name, QSize size, const QString &looks);
    /// Written in the background.
    static void keep(const QString &name, const QImage &image, const QString &looks);
};

} // namespace sobremesa
