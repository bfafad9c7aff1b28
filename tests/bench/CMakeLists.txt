# Each NAME_bench.cpp is the program bench_NAME, which scripts/bench builds and runs.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_bench.cpp)
add_custom_target(benchmarks)
foreach(source ${sources})
    string(REGEX REPLACE "(.*)_bench\\.cpp" "bench_\\1" program "${source}")
    sobremesa_target(${program} PROGRAM LAYER ui SOURCES ${source} LINKS app_window)
    set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks ${program})
endforeach()
