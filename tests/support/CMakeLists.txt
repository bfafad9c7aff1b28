sobremesa_target(test_suite LAYER core_test SOURCES cli.cpp samples.cpp suite.cpp
    LINKS core_muertos Qt6::Test)
target_compile_definitions(test_suite PRIVATE SOBREMESA_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")

sobremesa_target(test_storage LAYER core_test SOURCES classroom.cpp stored.cpp
    LINKS app_common test_suite)
sobremesa_target(test_phone LAYER core SOURCES phone.cpp LINKS core_phones)
sobremesa_target(test_core_support LAYER core_test SOURCES core_main.cpp LINKS test_suite)
sobremesa_target(test_ui_support LAYER ui_test SOURCES ui_main.cpp window.cpp
    LINKS test_suite app_window)
