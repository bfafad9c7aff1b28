# scripts/fuzz builds the programs. Any other build can compile them, but has no libFuzzer to link.
function(sobremesa_fuzzer name)
    if(SOBREMESA_FUZZ)
        sobremesa_target(${name} PROGRAM LAYER core SOURCES ${name}.cpp LINKS ${ARGN})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        sobremesa_target(${name} LAYER core SOURCES ${name}.cpp LINKS ${ARGN})
    endif()
endfunction()

sobremesa_fuzzer(fuzzer test_inputs)
sobremesa_fuzzer(request_fuzzer core_phones core_storage)
