sobremesa_target(core_muertos LAYER core SOURCES code.cpp match.cpp rules.cpp LINKS core_match)
