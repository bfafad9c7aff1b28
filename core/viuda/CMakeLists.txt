sobremesa_target(core_viuda LAYER core
    SOURCES card.cpp census.cpp computer.cpp match.cpp notation.cpp rules.cpp strength.cpp table.h
    LINKS core_match)
