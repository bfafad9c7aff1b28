#include "ui/monopolio/number_field.h"

#include "core/monopolio/wording.h"

namespace sobremesa::monopolio {

std::optional<qint64> NumberField::value() const
{
    bool isLocal = false;
    const qint64 local = QLocale().toLongLong(edit->text(), &isLocal);
    const auto number = isLocal ? local : Wording::parseNumber(edit->text());
    return number && *number >= lowest && *number <= highest ? number : std::nullopt;
}

void NumberField::setValue(qint64 value) const
{
    edit->setText(QLocale().toString(value));
}

QString NumberField::complaint() const
{
    return value() ? QString()
                   : tr("“%1” must be a whole number from %L2 to %L3.")
                         .arg(label->text())
                         .arg(lowest)
                         .arg(highest);
}

void NumberField::select() const
{
    edit->setFocus();
    edit->selectAll();
}

} // namespace sobremesa::monopolio
