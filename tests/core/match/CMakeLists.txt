sobremesa_suites(core_match LAYER core LINKS app_common)

list(TRANSFORM SOBREMESA_GAMES REPLACE ".+" "#include \"core/\\0/match.h\"\n" OUTPUT_VARIABLE includes)
list(JOIN includes "" rules_includes)
list(TRANSFORM SOBREMESA_GAMES APPEND "::Rules" OUTPUT_VARIABLE types)
list(JOIN types ", " rules_types)
configure_file(listed_games.h.in "${CMAKE_CURRENT_BINARY_DIR}/listed/listed_games.h" @ONLY)
target_include_directories(test_core_match PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/listed")
