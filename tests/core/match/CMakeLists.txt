sobremesa_suites(core_match LAYER core LINKS app_common)
