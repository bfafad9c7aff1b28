sobremesa_suites(ui_monopolio LAYER ui)
