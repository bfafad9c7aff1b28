sobremesa_target(ui_minesquad LAYER ui
    SOURCES actors.cpp art.cpp canvas.cpp code_button.cpp code_edit.cpp control_settings.cpp
            control_settings.ui controls.cpp curtain.cpp curtain.ui effects.cpp explanation.cpp
            field_board.cpp field_view.cpp finale.cpp ground.cpp key_map.cpp key_settings.cpp
            key_settings.ui lessons.cpp minesquad_page.cpp minesquad_page.ui minimap.cpp module.cpp
            pictures.cpp pointers.cpp prompts.cpp scoreboard.cpp setup_view.cpp setup_view.ui
            sounds.cpp steering.cpp strip.cpp strip.ui summary.cpp summary.ui wording.cpp
            pad/gamepads.cpp pad/pad_devices.cpp pad/pad_map.cpp pad/pad_menus.cpp
            pad/pad_settings.cpp pad/pad_settings.ui
    LINKS ui_common core_minesquad minesquad_art minesquad_music)
set_source_files_properties(ground.cpp PROPERTIES COMPILE_OPTIONS "${optimised_fully}"
    SKIP_PRECOMPILE_HEADERS ON)
