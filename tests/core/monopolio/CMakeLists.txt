sobremesa_suites(core_monopolio LAYER core LINKS core_monopolio)
