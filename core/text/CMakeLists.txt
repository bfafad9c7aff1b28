sobremesa_target(core_text LAYER core
    SOURCES csv.cpp csv_rows.cpp error.h files.cpp headway.cpp invisibles.cpp
            json_file.cpp json_reader.cpp json_survey.cpp language.cpp names.cpp
            output_file.cpp phrase_table.cpp settings_file.cpp spanish.cpp
    LINKS overlays translations)
