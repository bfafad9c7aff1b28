sobremesa_target(ui_viuda LAYER ui
    SOURCES card_art.cpp card_button.cpp chronicle.cpp court_art.cpp director.cpp felt_button.cpp
            hand_chart.cpp module.cpp move_panel.cpp move_panel.ui pictures.cpp prompt.cpp scene.cpp
            settings.cpp setup_view.cpp setup_view.ui sounds.cpp swap_choice.cpp table_art.cpp
            table_layout.cpp table_painter.cpp table_view.cpp viuda_page.cpp viuda_page.ui
            handset.cpp wording.cpp
    LINKS core_viuda ui_common)
