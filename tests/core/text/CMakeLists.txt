sobremesa_suites(core_text LAYER core LINKS core_text)
