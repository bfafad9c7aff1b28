sobremesa_suites(core_viuda LAYER core LINKS core_viuda)
