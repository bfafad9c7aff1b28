sobremesa_suites(core_phones LAYER core LINKS core_storage test_phone)
