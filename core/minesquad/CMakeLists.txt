sobremesa_target(core_minesquad LAYER core
    SOURCES campaign.h enemies.cpp field.cpp grid.h input.cpp map.cpp match.cpp rules.cpp
            sapper.cpp setup.cpp solver.cpp state.h terrain.cpp view.cpp
    LINKS core_match minesquad_maps)
