sobremesa_target(ui_common LAYER ui
    SOURCES background.cpp progress_dialog.cpp
            avatar.cpp dialogs.cpp drawing.cpp game_module.h game_page.cpp log_view.cpp motion.h
            new_player_dialog.cpp new_player_dialog.ui page.cpp picture.cpp player_box.cpp
            plot.cpp plot_content.cpp plot_painter.cpp preferences.cpp role.cpp seat_picker.cpp
            pulse_server.cpp sound_board.cpp sound_output.cpp sound_player.cpp
            style.cpp theme.cpp tick_clock.cpp exporting.cpp settings_writer.cpp
    LINKS core_match sounds Qt6::Widgets Qt6::Multimedia)
