sobremesa_target(ui_common LAYER ui
    SOURCES announcer.cpp avatar.cpp background.cpp characters.cpp choice_card.cpp dialogs.cpp
            drawing.cpp exporting.cpp fitted_label.cpp game_module.h game_page.cpp held_keys.cpp
            keys.cpp legibility.cpp log_view.cpp manners.cpp motion.h
            new_player_dialog.cpp new_player_dialog.ui page.cpp picture.cpp picture_cache.cpp
            player_box.cpp plot.cpp
            plot_content.cpp plot_painter.cpp preferences.cpp progress_dialog.cpp pulse_server.cpp
            readout.cpp role.cpp seat_picker.cpp settings_writer.cpp sound_board.cpp
            sound_output.cpp
            sound_player.cpp stand_in_button.cpp style.cpp table.cpp theme.cpp tick_clock.cpp
            frame/annex.h frame/ending.cpp frame/ending.ui frame/evening_board.cpp
            frame/evening_board.ui frame/game_frame.cpp frame/game_setup.cpp
            frame/play_page.cpp
            frame/podium.cpp frame/resume_offer.cpp frame/resume_offer.ui frame/save_card.ui
            frame/score_grid.cpp frame/setup_frame.cpp frame/setup_frame.ui
            phones/handset.cpp phones/lobby.cpp phones/lobby.ui phones/relay.cpp
    LINKS core_match core_phones sounds Qt6::Widgets Qt6::Multimedia)
