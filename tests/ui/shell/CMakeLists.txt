sobremesa_suites(ui_shell LAYER ui)
