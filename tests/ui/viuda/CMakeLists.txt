sobremesa_suites(ui_viuda LAYER ui)
