sobremesa_suites(core_storage LAYER core LINKS app_common test_storage)
