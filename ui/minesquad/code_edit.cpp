#include "ui/minesquad/code_edit.h"

#include "core/minesquad/free_field.h"

namespace sobremesa::minesquad {

bool CodeEdit::event(QEvent *event)
{
    if (PadEvent *pad = PadEvent::from(event)) {
        pad->setAccepted(pad->isPress && dial(pad->input));
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::KeyPress)
        m_dialled.reset();
    return QLineEdit::event(event);
}

bool CodeEdit::dial(PadInput input)
{
    constexpr QStringView signs = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const QString blank = "000-000-000";
    const auto way = directionOf(input);
    if (!m_dialled && input != PadInput::A)
        return false;
    if (m_dialled && !way) {
        m_dialled.reset();
        deselect();
        if (text() == blank || input == PadInput::B)
            clear();
        return true;
    }
    const auto known = FreeField::fromCode(text());
    QString code = m_dialled ? text() : known ? known->code() : blank;
    qsizetype place = m_dialled.value_or(0);
    if (way == Direction::Up || way == Direction::Down) {
        const qsizetype turn = way == Direction::Up ? 1 : signs.size() - 1;
        code[place] = signs[(signs.indexOf(code[place]) + turn) % signs.size()];
    } else if (way) {
        const qsizetype move = way == Direction::Right ? 1 : code.size() - 1;
        place = (place + move) % code.size();
        place = (place + (code[place] == u'-' ? move : 0)) % code.size();
    }
    setText(code);
    setSelection(m_dialled.emplace(place), 1);
    return true;
}

} // namespace sobremesa::minesquad
