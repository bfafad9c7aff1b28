sobremesa_target(ui_monopolio LAYER ui
    SOURCES art.cpp balance_chart.cpp board_view.cpp ledger_view.cpp limit_panel.cpp
            limit_panel.ui module.cpp monopolio_page.cpp monopolio_page.ui number_field.cpp
            pictures.cpp ring.cpp rules_picker.cpp rules_picker.ui setup_view.cpp setup_view.ui
            handset.cpp throw_panel.cpp throw_panel.ui turn_animation.cpp
            laboratory/charts.cpp laboratory/heat_map.cpp laboratory/laboratory.cpp
            laboratory/laboratory.ui laboratory/seat_table.cpp
    LINKS ui_common core_monopolio)
