sobremesa_target(core_minesquad LAYER core
    SOURCES autoplayer.cpp campaign.h cell_set.h enemies.cpp example.cpp field.cpp free_field.cpp
            game.cpp grade.cpp grading_walk.cpp grid.h hint.cpp input.cpp inquest.cpp map.cpp
            match.cpp progress.cpp progress_values.cpp puzzle.cpp rules.cpp sapper.cpp setup.cpp
            solver.cpp state.h survey.cpp terrain.cpp trip.cpp view.cpp ways.cpp
    LINKS core_match minesquad_maps)
