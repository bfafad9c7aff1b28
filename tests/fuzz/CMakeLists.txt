# scripts/fuzz builds the program. Any other build can compile it, but has no libFuzzer to link.
if(SOBREMESA_FUZZ)
    sobremesa_target(fuzzer PROGRAM LAYER core SOURCES fuzzer.cpp LINKS test_inputs)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    sobremesa_target(fuzzer LAYER core SOURCES fuzzer.cpp LINKS test_inputs)
endif()
