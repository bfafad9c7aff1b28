sobremesa_target(core_monopolio LAYER core
    SOURCES board.h ledger.cpp match.cpp rules.h settings.cpp wording.cpp
    LINKS core_match)
