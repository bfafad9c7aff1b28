sobremesa_target(ui_viuda LAYER ui
    SOURCES card_art.cpp card_button.cpp court_art.cpp director.cpp felt_button.cpp hand_chart.cpp
            module.cpp pictures.cpp prompt.cpp scene.cpp settings.cpp setup_panel.cpp
            setup_panel.ui table_art.cpp table_layout.cpp table_view.cpp table_view_paint.cpp
            viuda_page.cpp viuda_page.ui viuda_page_input.cpp wording.cpp
    LINKS core_viuda ui_common Qt6::Concurrent)
