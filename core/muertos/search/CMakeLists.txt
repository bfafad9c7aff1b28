sobremesa_target(muertos_search LAYER core SOURCES bounds.cpp search.cpp LINKS core_muertos)
sobremesa_target(muertos-search PROGRAM LAYER core SOURCES main.cpp LINKS muertos_search)
set_target_properties(muertos_search muertos-search PROPERTIES EXCLUDE_FROM_ALL ON)
