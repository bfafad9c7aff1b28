#include "core/phones/qr_code.h"

#include <memory>
#include <qrencode.h>

namespace sobremesa {

std::vector<std::vector<bool>> qrCodeOf(const QByteArray &text)
{
    const std::unique_ptr<QRcode, void (*)(QRcode *)> code(
        QRcode_encodeString8bit(text.constData(), 0, QR_ECLEVEL_M), QRcode_free);
    const int side = code ? code->width : 0;
    std::vector<std::vector<bool>> rows(side);
    for (int index = 0; index < side * side; ++index)
        rows[index / side].push_back((code->data[index] & 1U) != 0);
    return rows;
}

} // namespace sobremesa
