#pragma once

#include <QByteArray>

#include <vector>

namespace sobremesa {

/// The rows of a QR code, true where dark, with no margin. Empty if the text will not fit in one.
std::vector<std::vector<bool>> qrCodeOf(const QByteArray &text);

} // namespace sobremesa
