#pragma once

#include "core/match/client.h"
#include "core/phones/sheet.h"

#include <QCoreApplication>

namespace sobremesa::muertos {

/// A seat's scratch pad on its phone, which is too narrow for four rows of ten: it shows one place
/// at a time, or marks a digit in all four.
class PhonePad
{
    Q_DECLARE_TR_FUNCTIONS(PhonePad)

public:
    void addTo(Sheet &sheet, const AnyClient &client) const;
    /// False if the action is not of the pad.
    bool act(const PhoneAction &action, AnyClient &client);

private:
    [[nodiscard]] QList<Sheet::Cell> tabs() const;

    std::optional<int> m_place;
};

} // namespace sobremesa::muertos
