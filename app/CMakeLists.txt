# games.cmake becomes two functions: the rules for the command line, the modules for the window.
foreach(game ${SOBREMESA_GAMES})
    string(APPEND rules_includes "#include \"core/${game}/match.h\"\n")
    string(APPEND rules_list "${game}::gameRules(), ")
    string(APPEND module_includes "#include \"ui/${game}/module.h\"\n")
    string(APPEND module_list "${game}::gameModule(), ")
endforeach()
configure_file(game_rules.cpp.in game_rules.cpp @ONLY)
configure_file(window/game_modules.cpp.in game_modules.cpp @ONLY)
list(TRANSFORM SOBREMESA_GAMES PREPEND core_ OUTPUT_VARIABLE game_cores)
list(TRANSFORM SOBREMESA_GAMES PREPEND ui_ OUTPUT_VARIABLE game_pages)

sobremesa_target(app_common LAYER core
    SOURCES arguments.cpp console.cpp game_rules.h "${CMAKE_CURRENT_BINARY_DIR}/game_rules.cpp"
    LINKS core_storage ${game_cores})
target_compile_definitions(app_common PRIVATE SOBREMESA_VERSION="${PROJECT_VERSION}")

sobremesa_target(sobremesa-cli PROGRAM LAYER core
    SOURCES cli/command.cpp cli/main.cpp cli/minesquad.cpp cli/monopolio.cpp
            cli/monopolio_ledgers.cpp cli/monopolio_rules.cpp cli/muertos.cpp
            cli/replay.cpp cli/results.cpp cli/roster.cpp cli/stored_data.cpp cli/viuda.cpp
    LINKS app_common)

sobremesa_target(app_window LAYER ui
    SOURCES window/cabinet.cpp "${CMAKE_CURRENT_BINARY_DIR}/game_modules.cpp"
    LINKS app_common ui_shell ${game_pages})

sobremesa_target(sobremesa PROGRAM LAYER ui SOURCES window/endings.cpp window/main.cpp LINKS app_window)
# On Windows, Qt defines its own main() here, which the shared precompiled header does not know.
set_target_properties(sobremesa PROPERTIES WIN32_EXECUTABLE ON DISABLE_PRECOMPILE_HEADERS ON)
