sobremesa_suites(core_minesquad LAYER core LINKS core_minesquad)
