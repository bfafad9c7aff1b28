#include "core/monopolio/checker/columns.h"

#include <QRegularExpression>

#include <vector>

namespace sobremesa::monopolio::checker {
namespace {

/// "N.º de ronda" is "ronda", and "Saldo del jugador 2 ($)" is "saldojugador2".
QString essenceOf(const QString &heading)
{
    static const QRegularExpression unit(R"(\((?!\D{0,8}[1-4]\))[^)]*\)|\[[^\]]*\])");
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression gaps("[^a-z0-9]+");
    static const QStringList fillers{"de", "del", "la", "el",  "los",    "of",    "the",
                                     "s",  "n",   "no", "num", "numero", "number"};
    QStringList words = QString(heading)
                            .remove(u'º')
                            .normalized(QString::NormalizationForm_KD)
                            .toLower()
                            .remove(accents)
                            .remove(unit)
                            .split(gaps, Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return fillers.contains(word); });
    return words.join(QString());
}

struct Vocabulary {
    Column column;
    QRegularExpression pattern; ///< For one of four, it captures the player's number.
};

std::vector<Vocabulary> vocabulary()
{
    using enum Column;
    const std::initializer_list<std::pair<Column, QString>> patterns{
        {Round, "round|ronda"},
        {Player, "WHO(actual|enturno)?|currentplayer"},
        {Die1, "(DIE|d)(1|a|uno|one)|(primer|1|1er|first|1st)DIE"},
        {Die2, "(DIE|d)(2|b|dos|two)|(segundo|2|2do|2o|second|2nd)DIE"},
        {Sum, "dados|dice|tirada|tiro|lanzamiento|roll|throw|avance|avanza|pasos|steps|move|"
              "(suma|sum)|(suma|sum|total)(dados|dice)|(dados|dice)(suma|sum|total)"},
        {From, "from|desde|origen|PLACE(inicial|anterior|origen|partida|antes|before|from)|"
               "(from|old|start|starting|previous|initial)PLACE"},
        {To, "to|hasta|destino|llegaa?|caeen|landson|PLACE(final|nueva|actual|destino|llegada|"
             "despues|after|to)?|(to|new|nueva|end|final|landing|current)PLACE"},
        {Square1, "PLACEWHO?([1-4])|WHO([1-4])PLACE"},
        {Salary, "salary|salario|sueldo|wages?"},
        {RentDie, "(DIE|d)(3|RENT|extra)|(RENT|third|3rd|tercer|3er|extra)DIE"},
        {Payee, "payee|paidto|pays?to|paymentto|pag(a|o|ado|ar)a|aquien(paga)?|beneficiario|"
                "destinatario|receptor|recipient|receiver|acreedor|creditor|quiencobra"},
        {Due, "(amount)?(due|owed)|owes|debe|deuda|adeudo|apagar|(monto|importe)apagar"},
        {Paid, "(amount)?paid|payment|amount|pago|pagado|(monto|importe|cantidad)(pagad[oa])?"},
        {Rent, "RENT(pagad[oa]|paid)?"},
        {OwnBalance, "MONEY(WHO|final|nuevo|actual|despues|after)?|(new|nuevo|final|WHO)MONEY"},
        {Balance1, "MONEY(?:final)?WHO?([1-4])|WHO([1-4])MONEY"},
        {LoneDie, "dado|die"},
        {Seat1, "WHO([1-4])"},
        {SpareDie, "sparedie"}};
    std::vector<Vocabulary> all;
    for (auto [column, pattern] : patterns) {
        pattern.replace("WHO", "(?:jugadora?|jug|player|j|p)")
            .replace("DIE", "(?:dado|die|dice|roll|tirada)")
            .replace("PLACE", "(?:casilla|casillero|posicion|pos|position|square|space)")
            .replace("RENT", "(?:renta|rent|alquiler|arriendo|(?:derecho)?ocupacion)")
            .replace("MONEY", "(?:saldo|balance|bal|dinero|money|cash|efectivo|capital|fondos)");
        all.push_back({column, QRegularExpression(QRegularExpression::anchoredPattern(pattern))});
    }
    return all;
}

} // namespace

std::optional<Column> columnHeaded(const QString &heading)
{
    constexpr qsizetype longestHeading = 60;
    static const std::vector<Vocabulary> known = vocabulary();
    if (heading.size() > longestHeading ||
        std::none_of(heading.begin(), heading.end(), [](QChar each) { return each.isLetter(); }))
        return std::nullopt;
    const QString essence = essenceOf(heading);
    for (const auto &[column, pattern] : known) {
        const QRegularExpressionMatch match = pattern.match(essence);
        if (!match.hasMatch())
            continue;
        const bool isOneOfFour =
            column == Column::Square1 || column == Column::Balance1 || column == Column::Seat1;
        return column + (isOneOfFour ? match.captured(match.lastCapturedIndex()).toInt() - 1 : 0);
    }
    return std::nullopt;
}

} // namespace sobremesa::monopolio::checker
