sobremesa_target(ui_monopolio LAYER ui
    SOURCES art.cpp board_view.cpp charts.cpp heat_map.cpp laboratory.cpp laboratory.ui
            ledger_view.cpp module.cpp monopolio_page.cpp monopolio_page.ui number_field.cpp
            pictures.cpp ring.cpp rules_picker.cpp rules_picker.ui seat_table.cpp
            turn_animation.cpp
    LINKS ui_common core_monopolio)
