sobremesa_target(core_monopolio LAYER core
    SOURCES board.h exact.cpp figures.cpp game.cpp history.cpp lanes.cpp ledger.cpp
            ledger_columns.h match.cpp options.cpp rules.h simulation.cpp tally.cpp wording.cpp
            written_ledger.cpp written_number.cpp
            checker/columns.cpp checker/fairness.cpp checker/ledger_reader.cpp
            checker/ledger_table.cpp checker/mistakes.cpp checker/report.cpp checker/row_check.cpp
            checker/verdicts.cpp
            negocios/game.cpp negocios/phrases.cpp negocios/players.cpp negocios/tournament.cpp
            negocios/view.cpp
    LINKS core_match core_workbook)
