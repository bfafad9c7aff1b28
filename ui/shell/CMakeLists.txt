sobremesa_target(ui_shell LAYER ui
    SOURCES help/help_dialog.cpp help/help_dialog.ui help/help_view.cpp home/game_card.cpp
            home/home_page.cpp home/home_page.ui players/players_page.cpp players/players_page.ui
            players/roster_model.cpp records/history_model.cpp records/leaderboard.cpp
            records/player_record.cpp records/player_record.ui records/reading.h
            records/records_page.cpp records/records_page.ui replay/replay_tab.cpp
            replay/replay_tab.ui settings/settings_dialog.cpp settings/settings_dialog.ui
            settings/settings_menus.cpp window/appearance.cpp window/game_tab.cpp window/icons.cpp
            window/main_window.cpp window/main_window.ui window/match_files.cpp window/notice.cpp
            window/quit_guard.cpp window/save_locks.cpp window/services.h window/storage_notice.cpp
            window/tab.cpp window/tab_keys.h window/unfinished.cpp
            window/absence_notice.cpp window/full_screen.cpp
            players/group_menu.cpp players/import_dialog.cpp players/import_dialog.ui
            players/player_actions.cpp players/player_actions.ui players/preview_model.cpp
            records/class_sheet.cpp records/class_sheet.ui records/scope_bar.cpp records/scope_bar.ui
            teacher/exports.cpp teacher/group_chooser.cpp teacher/merge_dialog.cpp
            teacher/merge_dialog.ui teacher/teacher_pin.cpp
    LINKS ui_common core_storage help_pages)
