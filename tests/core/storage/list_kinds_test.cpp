#include "core/storage/class_list.h"
#include "core/text/csv.h"
#include "core/workbook/table_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace sobremesa::test {

/// The layouts of platforms and registers. In each, "|" parts cells and a line with G, P, M or F
/// is written once for each pupil: their given names, two surnames, and "Surnames, Given".
class ListKindsTest : public QObject
{
    Q_OBJECT

    static QList<QStringList> tableOf(const QString &layout)
    {
        const QList<QStringList> pupils{{"Begoña", "Muñoz", "Ávila"},
                                        {"José Ángel", "Pérez", "Argüello"},
                                        {"Max", "Ríos", "León"}};
        QList<QStringList> rows;
        for (const QString &line : layout.split(u'\n')) {
            for (int pupil = 0; pupil < (line.contains(u'$') ? pupils.size() : 1); ++pupil) {
                QString filled = line;
                filled.replace("$F", "$P $M, $G")
                    .replace("$G", pupils[pupil][0])
                    .replace("$P", pupils[pupil][1]);
                rows << filled.replace("$M", pupils[pupil][2])
                            .replace("$N", QString::number(pupil + 1))
                            .split(u'|');
            }
        }
        return rows;
    }

    static QString textOf(const QList<QStringList> &rows, QChar separator)
    {
        QString text;
        for (const QStringList &row : rows)
            text += csvLine(row, separator);
        return text;
    }

    /// Only the letters of the pupils above, and those of the headings.
    static QByteArray inOldEncoding(const QString &text, Encoding encoding)
    {
        const QString letters = "áéíóúñüÁÉÍÓÚÑÜº°";
        const QByteArray codes =
            QByteArray::fromHex(encoding == Encoding::Mac ? "878e92979c969fe783eaeef28486bca1"
                                                          : "a082a1a2a3a481b590d6e0e9a59aa7f8");
        QByteArray bytes = text.toLatin1();
        for (qsizetype at = 0; at < text.size() && encoding != Encoding::Windows; ++at) {
            if (const qsizetype letter = letters.indexOf(text[at]); letter >= 0)
                bytes[at] = codes[letter];
        }
        return bytes;
    }

    static ClassList read(const QByteArray &bytes, const ListOptions &options = {})
    {
        Headway unwatched;
        return readClassList(bytes, options, unwatched);
    }

private slots:
    void eachKindReadsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("name");
        const auto kind = [](const char *title, const char *layout, const char *name = "$G $P $M") {
            QTest::newRow(title) << layout << name;
        };
        kind(
            "Classroom",
            "Last Name|First Name|Email Address|Essay 1\nDate|||Mar 3\nPoints|||20\nClass average|||17.5\n$P $M|$G|p$N@example.org|18");
        kind(
            "Classroom, Spanish",
            "Apellidos|Nombre|Correo|Tarea\nFecha|||3 mar\nPuntos|||20\nMedia de la clase|||17\n$P $M|$G|p$N@example.org|18");
        kind("Moodle upload",
             "username|firstname|lastname|course1|role1\np$N|$G|$P $M|bio|student");
        kind("Moodle grades",
             "Nombre|Apellido(s)|Número de ID|Institución|Total del curso (Real)\n$G|$P $M|$N||-");
        kind(
            "Canvas",
            "Student|ID|SIS User ID|Section|Lab (12)\n    Points Possible||||5\n$F|$N|s$N|Bio|4\nStudent, Test|9||Bio|",
            "$F");
        kind("Teams grades",
             "First Name|Last Name|Email Address|Points\n$G|$P $M|p$N@example.org|3");
        kind(
            "Teams attendance",
            "1. Summary\nMeeting title|Ciencias\nAttended participants|3\n2. Participants\nName|First Join|Last Leave|Email|Role\n$G $P $M|9:00|9:50|p$N@example.org|Attendee\n3. In-Meeting Activities\nName|Join Time|Leave Time|Email|Role\n$G $P $M|9:00|9:50|p$N@example.org|Attendee");
        kind(
            "a school system",
            "student_id|student_last_name|student_first_name|guardian_name|teacher_name\n$N|$P $M|$G|Tutor|Docente");
        kind("run together", "StudentID|LastName|FirstName\n$N|$P $M|$G");
        kind("whole and parts", "Full name|Given name|Family name\n$G $P $M|$G|$P $M");
        kind("whole and surname", "Name|Last name\n$G $P $M|$P $M");
        kind("Mexico",
             "No.|CURP|Ap. Paterno|Ap. Materno|Nombre(s)\n$N|XXXX01010$N|$P|$M|$G\n4||||\n5||||");
        kind("Chile", "rut|apellido_materno|apellido_paterno|nombres\n$N-9|$M|$P|$G");
        kind("Spain", "Nº|Apellido2|Apellido1|Nombre\n$N|$M|$P|$G");
        kind("ordinals", "1er Apellido|2º Apellido|Nombre de pila\n$P|$M|$G");
        kind("Colombia",
             "Primer nombre|Segundo nombre|Primer apellido|Segundo apellido\n$G||$P|$M");
        kind(
            "Peru",
            "Registro de evaluación\nGrado: 5|Sección: C\nN°|Apellidos y nombres del estudiante|I|II\n$N|$F|14|16\n|Promedio del aula|14|16\n|Desaprobados|0|0\n||3|3",
            "$F");
        kind("extra words",
             "N°|Nombre completo del alumno(a) inscrito|Edad\n$N|$G $P $M|9\n4||0\nTotal||3");
        kind("two rows of headings", "N°|Apellidos||Nombres\n|Paterno|Materno|\n$N|$P|$M|$G");
        kind("a title over one column", "Lista de alumnos\n4º C\n$F", "$F");
        kind("a title and a heading",
             "Escuela Benito Juárez, turno matutino\nAlumno/a\n$F\nTotal: 3", "$F");
        kind("numbered lines", "$N. $G $P $M");
        kind("numbers and no header", "$N|$G $P $M|7");
    }
    void eachKindReadsTheSameHoweverItIsSaved()
    {
        QFETCH(QString, layout);
        QFETCH(QString, name);
        QStringList expected;
        for (const QStringList &row : tableOf(name))
            expected << row.first();
        int ways = 0;
        const auto check = [&](const QByteArray &bytes, bool isUpper) {
            QStringList names;
            const QString refusal = errorOf([&] { names = read(bytes).names; });
            const QString wanted = expected.join(u'/');
            ++ways;
            QVERIFY2(names.join(u'/') == (isUpper ? wanted.toUpper() : wanted),
                     qPrintable(refusal + names.join(u'/') + '\n' + bytes));
        };
        for (int way = 0; way < 36 && !QTest::currentTestFailed(); ++way) {
            const bool isUpper = way % 2 == 1;
            QList<QStringList> rows = tableOf(
                way / 2 % 2 == 0 ? layout
                                 : "\nCurso 2026-2027\n\n" + QString(layout).replace("\n", "\n\n"));
            QString text = textOf(rows, QString(",;\t")[way / 4 % 3])
                               .replace("\r\n", QStringList{"\r\n", "\n", "\r"}[way / 12]);
            text = isUpper ? text.toUpper() : text;
            check(text.toUtf8(), isUpper);
            check(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                      .encode(text),
                  isUpper);
            for (const Encoding old : {Encoding::Windows, Encoding::Mac, Encoding::Dos})
                check(inOldEncoding(text, old), isUpper);
            const qsizetype cut = text.lastIndexOf(isUpper ? "MAX" : "Max") - 1;
            check(text.left(cut).toUtf8() + text.mid(cut).toLatin1(), isUpper);
        }
        TableRows cells;
        for (const QStringList &row : tableOf(layout))
            cells << QVariant(row).toList();
        check(tableAsXlsx(cells), false);
        QCOMPARE(ways, 217);
    }

    void whatIsAmbiguousIsRefusedUntilColumnsAreNamed_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("columns");
        QTest::newRow("a parent's name") << "Nombre|Alumno|Parentesco\nTutora Díaz|$G $P $M|madre"
                                         << "alumno";
        QTest::newRow("a parent's parts") << "Estudiante|Nombre|Apellidos\n$G $P $M|Rosa|Díaz"
                                          << "1";
        QTest::newRow("two lists")
            << "N|Nombre||N|Nombre\n$N|$G $P $M||$N|Otra Persona\n|||4|Sol Díaz"
            << "2";
        QTest::newRow("unknown headings") << "Clave|Vorname|Nachname\n$N|$G|$P $M"
                                          << "Vorname,NACHNAME";
        QTest::newRow("the same, by number") << "Clave|Vorname|Nachname\n$N|$G|$P $M"
                                             << "2,3";
        QTest::newRow("no headings") << "$P $M|$G"
                                     << "2,1";
        QTest::newRow("only surnames") << "Apellidos|Cómo le dicen\n$P $M|$G"
                                       << "como le dicen,apellidos";
    }
    void whatIsAmbiguousIsRefusedUntilColumnsAreNamed()
    {
        QFETCH(QString, layout);
        QFETCH(QString, columns);
        const QByteArray csv = textOf(tableOf(layout), u';').toUtf8();
        VERIFY_CONTAINS(errorOf([&] { read(csv); }), "--name-columns: 1 “");
        QCOMPARE(read(csv, {.columns = columns.split(u',')}).names,
                 (QStringList{"Begoña Muñoz Ávila", "José Ángel Pérez Argüello", "Max Ríos León"}));
        VERIFY_CONTAINS(errorOf([&] { read(csv, {.columns = {"9"}}); }),
                        "“9” is not one of the columns");
    }

    void aColumnOfRolesIsNobodysName()
    {
        VERIFY_CONTAINS(
            errorOf([] { read("Ana Ruiz,student\nLuis Sol,student\nEva Paz,student\n"); }),
            "--name-columns");
    }

    void namesThatLookLikeOtherThingsAreKept()
    {
        for (const QStringList &names : {QStringList{"Alumno 1", "Alumno 2"},
                                         {"Max", "Máximo", "Min Lee", "Suma Patel"},
                                         {"O’Brien", "D’Angelo"},
                                         {"Šimon Žák", "Zoë", "Françoise"},
                                         {"李明", "Олена"}}) {
            QCOMPARE(read(names.join(u'\n').toUtf8()).names, names);
            QCOMPARE(read(("name,mark\n" + names.join(",1\n")).toUtf8()).names, names);
        }
        QCOMPARE(read("O\x92"
                      "Brien\n\x8Aimon\nAna\xA0Ruiz\n")
                     .names,
                 (QStringList{"O’Brien", "Šimon", "Ana Ruiz"}));
    }

    void oneDoubtfulAccentIsAskedAbout()
    {
        const QByteArray csv = "Luis D\x92"
                               "az\nAna Sol\n";
        VERIFY_CONTAINS(errorOf([&] { read(csv); }), "--encoding");
        QCOMPARE(read(csv, {.encoding = Encoding::Mac}).names.first(), "Luis Díaz");
    }

    void skippedRowsAreNamed()
    {
        QCOMPARE(read("Grupo 4\nN;Nombre;Nota\n1;Ana;8\n2;;\n;Promedio;8\n").skipped,
                 (QList<std::pair<int, QString>>{{1, "A title"}, {5, "Totals, dates or points"}}));
    }
};

SOBREMESA_SUITE(ListKindsTest)

} // namespace sobremesa::test

#include "list_kinds_test.moc"
