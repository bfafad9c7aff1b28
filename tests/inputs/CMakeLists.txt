# What the suites, the benchmark and the fuzzer share about the files that people bring.
sobremesa_target(test_inputs LAYER core
    SOURCES parsers.cpp worst_files.h worst_records.cpp worst_tables.cpp
    LINKS app_common)
