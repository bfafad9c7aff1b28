sobremesa_suites(ui_common LAYER ui)
