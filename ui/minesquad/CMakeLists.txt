sobremesa_target(ui_minesquad LAYER ui
    SOURCES actors.cpp art.cpp controls.cpp curtain.cpp curtain.ui field_view.cpp ground.cpp
            key_map.cpp key_settings.cpp key_settings.ui lessons.cpp minesquad_page.cpp
            minesquad_page.ui minimap.cpp module.cpp pictures.cpp scoreboard.cpp setup_view.cpp
            setup_view.ui sounds.cpp summary.cpp summary.ui wording.cpp
    LINKS ui_common core_minesquad minesquad_art minesquad_music)
