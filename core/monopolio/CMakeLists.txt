sobremesa_target(core_monopolio LAYER core
    SOURCES board.h figures.cpp game.cpp history.cpp ledger.cpp match.cpp options.cpp rules.h
            simulation.cpp tally.cpp wording.cpp written_ledger.cpp written_number.cpp
            ledger_columns.h
    LINKS core_match)
