sobremesa_suites(app LAYER core LINKS app_common test_inputs)
add_dependencies(test_app sobremesa)
