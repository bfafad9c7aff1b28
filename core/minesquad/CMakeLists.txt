sobremesa_target(core_minesquad LAYER core
    SOURCES autoplayer.cpp campaign.h enemies.cpp example.cpp field.cpp game.cpp grid.h hint.cpp
            input.cpp map.cpp match.cpp progress.cpp progress_values.cpp rules.cpp sapper.cpp
            setup.cpp solver.cpp state.h survey.cpp terrain.cpp view.cpp ways.cpp
    LINKS core_match minesquad_maps)
