#pragma once

#include <QLabel>
#include <QLineEdit>

#include <optional>

namespace sobremesa::monopolio {

/// A whole number that someone types. A spin box would drop a wrong key without a word, and
/// leave another number than was meant.
struct NumberField {
    Q_DECLARE_TR_FUNCTIONS(NumberField)

public:
    QLabel *label;
    QLineEdit *edit;
    qint64 lowest;
    qint64 highest;

    [[nodiscard]] std::optional<qint64> value() const;
    void setValue(qint64 value) const;
    /// What is wrong with it, by name, or nothing.
    [[nodiscard]] QString complaint() const;
    void select() const;
};

} // namespace sobremesa::monopolio
