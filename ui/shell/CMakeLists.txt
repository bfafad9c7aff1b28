sobremesa_target(ui_shell LAYER ui
    SOURCES appearance.cpp game_card.cpp game_tab.cpp help_dialog.cpp help_dialog.ui help_view.cpp
            history_model.cpp home_page.cpp home_page.ui icons.cpp leaderboard.cpp
            main_window.cpp main_window.ui match_files.cpp notice.cpp player_record.cpp
            player_record.ui players_page.cpp players_page.ui records_page.cpp records_page.ui
            replay_tab.cpp replay_tab.ui roster_model.cpp save_card.ui services.h
            settings_dialog.cpp settings_dialog.ui settings_menus.cpp storage_notice.cpp tab.cpp
            tab_keys.h table.cpp quit_guard.cpp reading.h save_locks.cpp
    LINKS ui_common core_storage help_pages)
