#include "core/text/output_file.h"

#include "core/text/error.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <cerrno>
#include <fcntl.h>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

// QSaveFile would do this, but Qt 6.4's ignores a failed flush or sync, and replaces a pipe.
namespace sobremesa {
namespace {

constexpr qsizetype outputBufferSize = 1 << 18;

[[noreturn]] void failToOutput(const QString &path, const QString &cause)
{
    throw Error(OutputFile::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), cause));
}

QString causeOf(int error)
{
    switch (error) {
#ifdef EDQUOT
    case EDQUOT:
#endif
    case ENOSPC:
        return OutputFile::tr("The disk is full.");
    case EFBIG:
        return OutputFile::tr("The file is larger than the system allows.");
    case EIO:
        return OutputFile::tr("The disk reports an error.");
    case EROFS:
    case EACCES:
    case EPERM:
        return OutputFile::tr("There is no permission to write there.");
    case ENOENT:
    case ENOTDIR:
        return OutputFile::tr("Its folder cannot be found.");
    case EISDIR:
        return OutputFile::tr("It is a folder.");
    case EPIPE:
        return OutputFile::tr("The program that was reading it has stopped.");
    default:
        return QString::fromLocal8Bit(std::generic_category().message(error).c_str());
    }
}

/// Of a system call, which gives a negative number when it fails.
template <typename Number>
Number checked(Number outcome, const QString &path)
{
    if (outcome < 0)
        failToOutput(path, causeOf(errno));
    return outcome;
}

#ifdef Q_OS_WIN

std::wstring widePath(const QString &path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

int openDescriptor(const QString &path, int flags)
{
    return _wopen(widePath(path).c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

int syncDescriptor(int descriptor)
{
    return _commit(descriptor);
}

bool namesStream(const QString &path)
{
    static const QRegularExpression device(R"(^//\./|(^|/)(NUL|CON|PRN|AUX|COM\d|LPT\d):?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QDir::fromNativeSeparators(path).contains(device);
}

void renameDurably(const QString &from, const QString &to, const QString &shown)
{
    if (!MoveFileExW(widePath(from).c_str(), widePath(to).c_str(),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        failToOutput(shown, qt_error_string(static_cast<int>(GetLastError())));
}

#else

int openDescriptor(const QString &path, int flags)
{
    return ::open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666);
}

int syncDescriptor(int descriptor)
{
    // Some network folders have no such thing.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : -1;
}

bool namesStream(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile();
}

#endif

void syncAndClose(int descriptor, const QString &shown)
{
    const int error = syncDescriptor(descriptor) < 0 ? errno : 0;
    checked(::close(descriptor), shown);
    if (error != 0)
        failToOutput(shown, causeOf(error));
}

#ifndef Q_OS_WIN

void renameDurably(const QString &from, const QString &to, const QString &shown)
{
    // Opened first, so that as little as possible can fail once the name has changed hands.
    // A drop box may be written to but not read.
    const int folder = openDescriptor(QFileInfo(to).path(), O_RDONLY);
    if (folder < 0 && errno != EACCES)
        failToOutput(shown, causeOf(errno));
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) < 0) {
        const int error = errno;
        ::close(folder);
        failToOutput(shown, causeOf(error));
    }
    if (folder >= 0)
        syncAndClose(folder, shown);
}

#endif

/// A path such as /dev/stdout names a descriptor of this program, whatever lies behind that.
std::optional<int> descriptorNamed(const QString &path)
{
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d+)$)");
    if (const auto found = numbered.match(path); found.hasMatch())
        return found.captured(1).toInt();
    const auto standard = QStringList{"/dev/stdout", "/dev/stderr"}.indexOf(path);
    return standard < 0 ? std::nullopt : std::optional(static_cast<int>(standard) + 1);
}

QString behindLinks(QString path)
{
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks && QFileInfo(path).isSymbolicLink(); ++links)
        path = QFileInfo(path).symLinkTarget();
    return path;
}

} // namespace

OutputFile::OutputFile(QString path) : m_path(std::move(path))
{
    if (const auto own = descriptorNamed(m_path)) {
        m_descriptor = checked(::dup(*own), m_path);
        return;
    }
    if (namesStream(m_path)) {
        m_descriptor = checked(openDescriptor(m_path, O_WRONLY), m_path);
        return;
    }
    m_target = behindLinks(m_path);
    const QFileInfo old(m_target);
    if (old.exists() && !(old.isFile() && old.isWritable()))
        failToOutput(m_path, causeOf(old.isDir() ? EISDIR : EACCES));
    m_draft = draftOf(m_target);
    m_descriptor = checked(openDescriptor(m_draft, O_WRONLY | O_CREAT | O_EXCL), m_path);
    // Where there are none to keep, as on a USB stick, this fails and does no harm.
    if (old.exists())
        QFile::setPermissions(m_draft, old.permissions());
}

OutputFile::~OutputFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (!m_draft.isEmpty())
        QFile::remove(m_draft);
}

void OutputFile::write(QByteArrayView bytes)
{
    m_unwritten.append(bytes);
    if (m_unwritten.size() >= outputBufferSize)
        flush();
}

void OutputFile::writeFrom(const QString &path)
{
    QFile source(path);
    const bool isOpen = source.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    QByteArray block(outputBufferSize, Qt::Uninitialized);
    for (qint64 left = source.size(); !isOpen || left > 0;) {
        const qint64 size = isOpen ? source.read(block.data(), block.size()) : -1;
        if (size <= 0)
            failToOutput(m_path, source.errorString());
        write(QByteArrayView(block).first(size));
        left -= size;
    }
}

void OutputFile::flush()
{
    for (QByteArrayView rest = m_unwritten; !rest.isEmpty();) {
        const auto size = static_cast<unsigned>(std::min(rest.size(), outputBufferSize));
        const auto written = ::write(m_descriptor, rest.data(), size);
        if (written >= 0 || errno != EINTR)
            rest = rest.sliced(checked(written, m_path));
    }
    m_unwritten.resize(0);
}

void OutputFile::commit()
{
    flush();
    const int descriptor = std::exchange(m_descriptor, -1);
    if (isStream()) {
        checked(::close(descriptor), m_path);
        return;
    }
    syncAndClose(descriptor, m_path);
    renameDurably(m_draft, m_target, m_path);
    m_draft.clear();
}

QString OutputFile::draftOf(const QString &path)
{
    // Not made from the file's own name, which may be as long as a name can be.
    return QString("%1/.sobremesa-%2.part")
        .arg(QFileInfo(path).path(), QString::number(QRandomGenerator::global()->generate64(), 36));
}

void OutputFile::putInPlace(const QString &draft, const QString &path)
{
    syncAndClose(checked(openDescriptor(draft, O_WRONLY), path), path);
    rename(draft, path);
}

void OutputFile::rename(const QString &from, const QString &to)
{
    renameDurably(from, to, to);
}

} // namespace sobremesa
