sobremesa_target(core_viuda LAYER core
    SOURCES advice.cpp aim.cpp card.cpp census.cpp computer.cpp evaluator.cpp game.cpp habits.cpp
            hard.cpp inference.cpp lesson.cpp manners.cpp match.cpp memory.cpp notation.cpp
            playout.h reading.cpp review.cpp risk.cpp rules.cpp strength.cpp table.h tournament.cpp
    LINKS core_match)
