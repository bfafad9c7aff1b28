sobremesa_suites(core_muertos LAYER core LINKS core_muertos muertos_search)
