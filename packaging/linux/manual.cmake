# Writes one compressed manual page. CMakeLists.txt gives program, executable, language, version, page.
execute_process(COMMAND "${executable}" --lang ${language} --help
    OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "-" "\\-" help "${help}")
string(TOUPPER "${program}" title)
string(REGEX REPLACE "\\.gz$" "" plain "${page}")
configure_file("${CMAKE_CURRENT_LIST_DIR}/manual.${language}.in" "${plain}" @ONLY)
execute_process(COMMAND gzip -9nf "${plain}" COMMAND_ERROR_IS_FATAL ANY)
