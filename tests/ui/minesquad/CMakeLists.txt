sobremesa_suites(ui_minesquad LAYER ui)
