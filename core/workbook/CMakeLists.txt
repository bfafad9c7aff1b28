find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

sobremesa_target(core_workbook LAYER core
    SOURCES ods.cpp table_file.cpp workbook.cpp worksheet.cpp xlsx.cpp xml_part.cpp zip_file.cpp
    LINKS core_text "${ZIP_LIBRARY}")
target_include_directories(core_workbook SYSTEM PRIVATE "${ZIP_INCLUDE_DIR}")
