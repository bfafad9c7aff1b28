sobremesa_target(core_lists LAYER core
    SOURCES encodings.cpp header.cpp list_file.cpp list_reading.cpp name_columns.cpp vocabulary.cpp
    LINKS core_workbook)
