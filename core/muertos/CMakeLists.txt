sobremesa_target(core_muertos LAYER core
    SOURCES code.cpp computer.cpp match.cpp notes.cpp relabelling.cpp rules.cpp sieve.cpp solver.cpp
            strategy.cpp symmetry.cpp terms.cpp
    LINKS core_match muertos_strategy)

add_subdirectory(search)
