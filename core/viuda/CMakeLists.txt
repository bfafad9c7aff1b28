sobremesa_target(core_viuda LAYER core
    SOURCES advice.cpp card.cpp census.cpp computer.cpp evaluator.cpp game.cpp habits.cpp
            inference.cpp match.cpp memory.cpp notation.cpp reading.cpp rules.cpp strength.cpp
            table.h tournament.cpp
    LINKS core_match)
