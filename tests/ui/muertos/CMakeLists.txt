sobremesa_suites(ui_muertos LAYER ui)
