sobremesa_suites(ui_frame LAYER ui LINKS test_example)
