sobremesa_target(ui_monopolio LAYER ui
    SOURCES art.cpp balance_chart.cpp board_page.cpp board_page.ui board_view.cpp dice_art.cpp
            handset.cpp ledger_view.cpp limit_panel.cpp limit_panel.ui module.cpp
            monopolio_page.cpp negocios_handset.cpp negocios_page.cpp number_field.cpp pictures.cpp
            ring.cpp route_card.cpp route_panel.cpp route_panel.ui rules_picker.cpp rules_picker.ui
            setup_view.cpp setup_view.ui speed_box.cpp square_art.cpp throw_panel.cpp
            throw_panel.ui turn_animation.cpp
            checker/checker_page.cpp checker/checker_page.ui checker/exhibit_view.cpp
            checker/exhibit_view.ui checker/findings_view.cpp
            laboratory/charts.cpp laboratory/figure_table.cpp laboratory/heat_map.cpp
            laboratory/laboratory.cpp laboratory/laboratory.ui laboratory/plot_card.cpp
            laboratory/run.cpp laboratory/seat_table.cpp
    LINKS ui_common core_monopolio)
