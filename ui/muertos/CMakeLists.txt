sobremesa_target(ui_muertos LAYER ui
    SOURCES art.cpp banner.cpp board.cpp button_grid.cpp coach_panel.cpp coach_panel.ui
            daily_book.cpp digit_entry.cpp figures.cpp keypad.cpp mode_card.cpp module.cpp
            muertos_page.cpp muertos_page.ui result_panel.cpp result_panel.ui review_view.cpp
            review_view.ui scratch_pad.cpp setup_view.cpp setup_view.ui tally_view.cpp
            turn_panel.cpp turn_panel.ui wording.cpp
    LINKS core_muertos ui_common)
