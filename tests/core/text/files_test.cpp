#include "core/text/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace sobremesa::test {

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void failuresNameTheCause()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("año con ñ.txt");
        VERIFY_CONTAINS(errorOf([&] { readFile(path, 1); }), "does not exist");
        VERIFY_CONTAINS(errorOf([&] { readFile(folder.path(), 1); }), "is a folder");
        VERIFY_CONTAINS(errorOf([&] { writeFile(path + "/x", "a"); }), "Cannot write");
        writeFile(path, QByteArray(1 << 20, 'a'));
        QCOMPARE(readFile(path, 1).size(), 1 << 20);
        writeFile(path, QByteArray((1 << 20) + 1, 'a'));
        VERIFY_CONTAINS(errorOf([&] { readFile(path, 1); }), "1 MiB");
    }

    void anExcerptCannotReorderItsMessageOrCommandATerminal()
    {
        QCOMPARE(excerpt(QString("a\x1B[2J") + QChar(0x202E) + "b\nñ" + QChar(0x2067)), "a[2Jb ñ");
    }

    void windows1252HasItsOwnMarks()
    {
        QCOMPARE(decodeText("O\x92Neil \x80 \xD1\r\n").value_or(""), "O’Neil € Ñ\n");
    }

    void theSystemsLanguageIsSpanishOrElseEnglish()
    {
        for (const char *name : {"es", "es_MX", "es_ES.UTF-8", "es-419"})
            QCOMPARE(Language::forLocale(name), "es");
        for (const char *name : {"en_GB", "et_EE", "pt_BR", "C", ""})
            QCOMPARE(Language::forLocale(name), "en");
        QCOMPARE(Language::nativeName("es"), "Español");
    }
};

SOBREMESA_SUITE(FilesTest)

} // namespace sobremesa::test

#include "files_test.moc"
