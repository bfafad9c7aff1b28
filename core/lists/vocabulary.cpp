#include "core/lists/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

namespace sobremesa {
namespace {

class WordSet
{
public:
    explicit WordSet(const char *spaced)
    {
        for (const QString &word : QString(spaced).split(u' '))
            m_words.insert(word);
    }

    [[nodiscard]] bool has(const QString &word) const { return m_words.contains(word); }
    [[nodiscard]] bool hasAnyOf(const QStringList &words) const
    {
        return std::ranges::any_of(words, [this](const QString &word) { return has(word); });
    }

private:
    QSet<QString> m_words;
};

/// In lower case and without accents. Numbers stand apart, and so do the halves of "firstname".
QStringList wordsOf(const QString &text)
{
    constexpr qsizetype longest = 100;
    static const QRegularExpression accents(R"(\p{Mn}|[ºª°])");
    static const QRegularExpression word(
        R"((?:first|last|full|given|family|middle|student|display)(?=names?\b|first|last)|(?:apellido|primer|segundo|nombre)(?=[a-z]{6})|\p{L}+|\d+)");
    QStringList words;
    if (text.size() > longest)
        return words;
    const QString plain =
        text.normalized(QString::NormalizationForm_D).remove(accents).toLower().replace(u'_', u' ');
    for (const QRegularExpressionMatch &found : word.globalMatch(plain))
        words << found.captured();
    return words;
}

const WordSet &fillerWords()
{
    static const WordSet words("de del la las el los y e o a as s es of the and or por en al");
    return words;
}

bool isNumber(const QString &word)
{
    return word.front().isDigit();
}

} // namespace

Heading Heading::of(const QString &text)
{
    static const WordSet names("name names nombre nombres nom");
    static const WordSet surnames("apellido apellidos surname surnames paterno materno ape apell");
    static const WordSet pupils(
        "alumno alumna alumnos alumnas alumnado estudiante estudiantes student students pupil pupils learner participante participantes participant educando nino nina child");
    static const WordSet qualifiers(
        "first given forename forenames pila last family middle full completo completos display primer primero 1er er ro segundo second do nd st ap pat mat legal oficial official");
    static const WordSet others(
        "id code codigo cod correo email mail usuario user username login number numero num no nro matricula curp dni rut run nie cedula documento "
        "tutor tutora padre madre parent parents guardian mother father apoderado acudiente representante contacto contact emergencia emergency "
        "docente profesor profesora teacher maestro maestra curso course grupo group class clase section seccion escuela school colegio centro institucion "
        "asignatura materia fecha date telefono phone firma sexo gender edad age assignment tarea file total tipo type status estado team equipo "
        "lista listado list relacion registro role rol grade grado nota average promedio test prueba");
    static const WordSet givens("first given pila forename forenames");
    static const WordSet seconds("2 segundo second materno mat");
    static const WordSet firsts("1 primer primero paterno pat");

    QStringList words = wordsOf(text);
    const auto has = [&](const char *word) { return words.contains(QLatin1String(word)); };
    Heading heading{.hasNumber = std::ranges::any_of(words, isNumber)};
    const auto unknown = std::ranges::count_if(words, [](const QString &word) {
        return !isNumber(word) && !names.has(word) && !surnames.has(word) && !pupils.has(word) &&
               !qualifiers.has(word) && !fillerWords().has(word);
    });
    heading.isLoose = unknown > 0;
    if (others.hasAnyOf(words) || unknown > 3)
        return {};

    const bool hasName = names.hasAnyOf(words);
    const bool isQualified = hasName || !heading.isLoose;
    const bool saysLast =
        isQualified && (has("last") || has("family") || (has("ap") && words.size() > 1));
    const bool saysFirst = isQualified && givens.hasAnyOf(words);
    const bool hasSurname = surnames.hasAnyOf(words);
    const auto qualifiesName = [&](const char *one, const char *other) {
        return hasName && (has(one) || has(other));
    };
    // The first that holds.
    const std::array<std::pair<bool, Kind>, 7> readings{{
        {(hasSurname && hasName) || (saysLast && saysFirst) || qualifiesName("full", "display"),
         Kind::Whole},
        {hasSurname || saysLast, Kind::Surname},
        {hasName && (has("middle") || seconds.hasAnyOf(words)), Kind::Middle},
        {saysFirst || (hasName && firsts.hasAnyOf(words)), Kind::Given},
        {pupils.hasAnyOf(words) || qualifiesName("completo", "completos"), Kind::Whole},
        {hasName, Kind::Name},
        {true, Kind::Other},
    }};
    heading.kind = std::ranges::find(readings, true, &std::pair<bool, Kind>::first)->second;
    heading.order = seconds.hasAnyOf(words) ? 2 : (firsts.hasAnyOf(words) ? 1 : 0);
    return heading;
}

bool isSummaryLabel(const QString &text)
{
    static const WordSet openers(
        "total totales totals promedio promedios average averages fecha firma observaciones porcentaje");
    static const WordSet telling(
        "media mediana median aprobados aprobadas reprobados desaprobados suspensos suspendidos puntos points date due "
        "promedio average total subtotal calificacion puntuacion puntaje nota hombres mujeres asistencias inasistencias faltas "
        "inscritos matriculados evaluados presentes ausentes passed failed desviacion test prueba weight ponderacion score");
    static const WordSet beside(
        "class clase grupo group curso general possible posibles max min maximo maxima minimo minima alumnos alumnas "
        "estudiante estudiantes student students n no numero overall estandar final mean entrega mas alta baja highest lowest");
    const QStringList words = wordsOf(text);
    const auto fits = [](const QString &word) {
        return isNumber(word) || telling.has(word) || beside.has(word) || fillerWords().has(word);
    };
    return openers.has(words.value(0)) ||
           (telling.hasAnyOf(words) && std::ranges::all_of(words, fits));
}

bool looksLikeTitle(const QString &text)
{
    static const WordSet titles(
        "lista listado relacion registro nomina clase grupo grado curso escuela colegio instituto seccion ciclo periodo primaria "
        "secundaria profesor profesora maestro maestra docente alumnos alumnas alumnado estudiantes nombre nombres apellidos asistencia "
        "list roster register class group grade period school homeroom teacher students pupils names attendance summary participants activities");
    static const QRegularExpression grade(
        R"(^\d+\s*\.?\s*([º°ª]|st|nd|rd|th|ro|er|do|to)?\s*["“]?\p{L}["”]?$|:)",
        QRegularExpression::CaseInsensitiveOption);
    return titles.hasAnyOf(wordsOf(text)) || text.left(100).contains(grade);
}

bool looksLikeName(const QString &text)
{
    const auto letters = std::ranges::count_if(text, [](QChar one) { return one.isLetter(); });
    const auto digits = std::ranges::count_if(text, [](QChar one) { return one.isDigit(); });
    return letters > digits && letters > 1 && !text.contains(u'@');
}

} // namespace sobremesa
