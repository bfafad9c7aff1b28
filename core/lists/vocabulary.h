#pragma once

#include <QString>

#include <cstdint>

// The words of class lists, in Spanish and English, whatever their case, accents or punctuation.
namespace sobremesa {

/// What a column's heading says that it holds.
struct Heading {
    enum class Kind : std::uint8_t {
        Other,
        Whole, ///< "Student", "Apellidos y nombres".
        Name,  ///< "Name" or "Nombre", which may be whole or given.
        Given,
        Middle,
        Surname,
    };

    Kind kind = Kind::Other;
    int order = 0;        ///< Among surnames.
    bool isLoose = false; ///< It has words that are not known, so a plainer heading comes first.
    bool hasNumber = false;

    static Heading of(const QString &text);
    [[nodiscard]] bool isOfNames() const { return kind != Kind::Other; }
};

/// "Promedio del grupo", "Points Possible". Never a word that is also someone's name, such as Max.
bool isSummaryLabel(const QString &text);

/// "Lista de 3.º B", "Period 2", "Teacher: Ms Ruiz".
bool looksLikeTitle(const QString &text);

/// It has a letter, and is not an address or a code.
bool looksLikeName(const QString &text);

} // namespace sobremesa
