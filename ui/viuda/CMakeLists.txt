sobremesa_target(ui_viuda LAYER ui
    SOURCES badges.cpp bubble.cpp card_art.cpp card_button.cpp chips_dialog.cpp chronicle.cpp
            court_art.cpp director.cpp felt_button.cpp guide.h hand_chart.cpp handset.cpp
            joker_art.cpp lesson/lesson.cpp log_line.cpp module.cpp move_panel.cpp move_panel.ui
            narrator.cpp pictures.cpp prompt.cpp remarks.cpp review_dialog.cpp review_dialog.ui
            rule_sets.cpp scene.cpp settings.cpp setup_view.cpp setup_view.ui small_cards.cpp
            sounds.cpp swap_choice.cpp table_art.cpp table_layout.cpp table_painter.cpp
            table_view.cpp viuda_page.cpp viuda_page.ui wording.cpp
    LINKS core_viuda ui_common)
