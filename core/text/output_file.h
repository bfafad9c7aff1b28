#pragma once

#include <QCoreApplication>

namespace sobremesa {

/// The one way in which a file is written. Every step is checked, and throws an Error that names
/// the cause. A file is replaced whole or not at all; a pipe or a device is written into.
class OutputFile
{
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    explicit OutputFile(QString path);
    /// Without a commit, leaves a file that was there as it was.
    ~OutputFile();
    Q_DISABLE_COPY_MOVE(OutputFile)

    [[nodiscard]] bool isStream() const { return m_target.isEmpty(); }

    void write(QByteArrayView bytes);
    /// Writes what another file holds.
    void writeFrom(const QString &path);
    void commit();

    /// A name beside `path` for its draft, which no other program or thread is given.
    static QString draftOf(const QString &path);

    /// Puts a whole file on the disk and then gives it the name of another, in one step.
    static void putInPlace(const QString &draft, const QString &path);

    /// In one step that survives a power cut. It replaces any file of the new name.
    static void rename(const QString &from, const QString &to);

private:
    void flush();

    QString m_path;
    QString m_target; ///< What the path names, behind any links.
    QString m_draft;  ///< Empty for a pipe or a device.
    int m_descriptor = -1;
    QByteArray m_unwritten;
};

} // namespace sobremesa
