sobremesa_suites(app LAYER core LINKS app_common)
add_dependencies(test_app sobremesa)
