#include "ui/common/keys.h"

namespace sobremesa {

QString shortcutOf(const QKeyEvent &event)
{
    constexpr int placeOfQ = 0x10;
    constexpr QStringView qwerty = u"qwertyuiop    asdfghjkl     zxcvbnm";
    QString typed = event.text();
    const int index = static_cast<int>(event.nativeScanCode()) - nativeCodeOffset - placeOfQ;
    const bool isForeign =
        typed.size() == 1 && typed[0].isLetter() && typed[0].script() != QChar::Script_Latin;
    if (!isForeign || index < 0 || index >= qwerty.size() || qwerty[index] == u' ')
        return typed;
    return qwerty[index];
}

} // namespace sobremesa
