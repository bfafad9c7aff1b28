sobremesa_target(core_muertos LAYER core
    SOURCES code.cpp computer.cpp contest.cpp daily_book.cpp game.cpp match.cpp notes.cpp
            options.cpp relabelling.cpp rules.cpp sieve.cpp solver.cpp strategy.cpp symmetry.cpp
    LINKS core_match muertos_strategy)

add_subdirectory(search)
