# The one list of games, in the launcher's order. A game NAME has the folders core/NAME and ui/NAME.
set(SOBREMESA_GAMES muertos monopolio viuda minesquad)

# Those whose page exists.
foreach(game ${SOBREMESA_GAMES})
    if(EXISTS "${PROJECT_SOURCE_DIR}/ui/${game}/CMakeLists.txt" AND (NOT ONLY OR game IN_LIST ONLY))
        list(APPEND SOBREMESA_PAGES ${game})
    endif()
endforeach()
