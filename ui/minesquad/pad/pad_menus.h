#pragma once

#include "ui/minesquad/pad/pad_input.h"

namespace sobremesa::minesquad {

/// Does with a press what a pad does in any menu. A direction moves the focus to the nearest
/// control that way, or changes a value; A chooses, B is Esc, Start is Enter, and the shoulders are
/// Tab.
void workMenus(PadInput input);

} // namespace sobremesa::minesquad
