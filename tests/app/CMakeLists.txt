sobremesa_suites(app LAYER core LINKS app_common test_inputs test_storage)
add_dependencies(test_app sobremesa)
