sobremesa_target(core_monopolio LAYER core
    SOURCES board.h figures.cpp history.cpp ledger.cpp match.cpp rules.h settings.cpp
            simulation.cpp tally.cpp wording.cpp
    LINKS core_match)
