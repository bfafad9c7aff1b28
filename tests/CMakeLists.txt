find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt also defines each folder's path, which would keep folders from sharing precompiled headers.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

sobremesa_precompile(core_test Qt6::Test ${core_headers} <QSignalSpy> <QTemporaryDir> <QTest>)
sobremesa_precompile(ui_test "Qt6::Test;Qt6::Widgets;Qt6::Multimedia;Qt6::Sql"
    ${ui_headers} <QSignalSpy> <QTemporaryDir> <QTest>)

# The suites only call the product, and take far longer to optimise than that would save.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
    target_compile_options(precompiled_ui_test PUBLIC -O0)
    target_compile_options(precompiled_core_test PUBLIC -O1)
endif()

add_subdirectory(support)
add_subdirectory(inputs)
add_subdirectory(example)

# sobremesa_suites(<program> LAYER core|ui LINKS <targets>): every source of this folder makes one
# program, in which each NAME_test.cpp is a suite that ctest runs as "<program>.NAME".
function(sobremesa_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" LAYER LINKS)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    sobremesa_target(test_${program} PROGRAM LAYER ${arg_LAYER}_test SOURCES ${sources}
        LINKS test_${arg_LAYER}_support ${arg_LINKS})
    add_dependencies(test_${program} sobremesa-cli)
    # Or else moc overlooks a file that has just been added to the folder.
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
    set_target_properties(test_${program} PROPERTIES AUTOGEN_TARGET_DEPENDS "${paths}")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    list(TRANSFORM sources REPLACE "_test\\.cpp$" "")
    foreach(suite ${sources})
        add_test(NAME ${program}.${suite} COMMAND test_${program} ${suite})
        set_tests_properties(${program}.${suite} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    app/CMakeLists.txt core/*/CMakeLists.txt ui/*/CMakeLists.txt)
foreach(folder ${folders})
    get_filename_component(folder "${folder}" DIRECTORY)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(bench)
add_subdirectory(browser)
add_subdirectory(fuzz)
add_subdirectory(tools)
