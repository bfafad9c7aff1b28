sobremesa_suites(ui_phones LAYER ui LINKS test_phone)
