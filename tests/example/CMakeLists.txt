sobremesa_target(test_example LAYER ui SOURCES module.cpp LINKS ui_common)
