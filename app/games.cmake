# The games, in the launcher's order. A game NAME has the folders core/NAME and ui/NAME.
set(SOBREMESA_GAMES muertos monopolio viuda minesquad)
