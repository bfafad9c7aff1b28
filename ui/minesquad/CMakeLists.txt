sobremesa_target(ui_minesquad LAYER ui
    SOURCES actors.cpp art.cpp choice_card.cpp controls.cpp curtain.cpp curtain.ui field_view.cpp
            ground.cpp key_map.cpp key_settings.cpp key_settings.ui lessons.cpp minesquad_page.cpp
            minesquad_page.ui minimap.cpp module.cpp pictures.cpp progress.cpp scoreboard.cpp
            setup_screen.cpp setup_screen.ui summary.cpp summary.ui words.cpp
    LINKS ui_common core_minesquad minesquad_art minesquad_music)
