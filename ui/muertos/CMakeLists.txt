sobremesa_target(ui_muertos LAYER ui
    SOURCES art.cpp board.cpp button_grid.cpp coach_panel.cpp coach_panel.ui digit_entry.cpp
            figures.cpp finale.cpp keypad.cpp module.cpp muertos_page.cpp muertos_page.ui
            remarks.cpp review_view.cpp review_view.ui scratch_pad.cpp secrets_view.cpp setup_view.cpp
            setup_view.ui tally_view.cpp turn_panel.cpp turn_panel.ui wording.cpp
            contest_board.cpp contest_page.cpp contest_page.ui handset.cpp phone_pad.cpp
    LINKS core_muertos ui_common)
