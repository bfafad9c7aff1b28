find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

sobremesa_target(core_workbook LAYER core
    SOURCES libzip.cpp ods.cpp table_file.cpp workbook.cpp worksheet.cpp xlsx.cpp xml_part.cpp
            zip_file.cpp
    LINKS core_text)
target_include_directories(core_workbook SYSTEM PRIVATE "${ZIP_INCLUDE_DIR}")

# It is loaded, not linked, by the name that a linker would record: "libzip.so.4", or "libzip".
file(REAL_PATH "${ZIP_LIBRARY}" zip_file)
get_filename_component(zip_file "${zip_file}" NAME)
string(REGEX MATCH "^[^.]+(\\.so\\.[0-9]+)?" zip_name "${zip_file}")
target_compile_definitions(core_workbook PRIVATE SOBREMESA_LIBZIP="${zip_name}")
