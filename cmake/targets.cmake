# How every target of the project is declared.

if(SOBREMESA_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

function(sobremesa_settings target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOUIC ON)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    # GCC takes a united source for a header, in which unnamed namespaces would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${SOBREMESA_WERROR}>:/WX>)
    else()
        # Leaving a defaulted member out of a designated initialiser is deliberate.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
            -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
            $<$<BOOL:${SOBREMESA_WERROR}>:-Werror>)
    endif()
endfunction()

set(empty_source "${PROJECT_BINARY_DIR}/empty.cpp")
file(CONFIGURE OUTPUT "${empty_source}" CONTENT "// A target needs a source.\n")

# sobremesa_resources(<name> <arguments of qt_add_resources>): a library that only holds files.
function(sobremesa_resources name)
    add_library(${name} STATIC "${empty_source}")
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} ${ARGN})
endfunction()

# Qt's headers are most of the build time, so each layer compiles them once.
function(sobremesa_precompile layer libraries)
    add_library(precompiled_${layer} OBJECT "${empty_source}")
    sobremesa_settings(precompiled_${layer})
    target_link_libraries(precompiled_${layer} PRIVATE ${libraries})
    target_precompile_headers(precompiled_${layer} PRIVATE ${ARGN})
endfunction()

set(core_headers <QCoreApplication> <QDateTime> <QDebug> <QFile> <QJsonArray> <QJsonObject>
    <QObject> <QTimer> <algorithm> <array> <memory> <optional> <variant> <vector>)
sobremesa_precompile(core Qt6::Core ${core_headers})
set(ui_headers ${core_headers} <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel>
    <QPainter> <QPainterPath> <QPushButton> <QStackedWidget> <QWidget>)
sobremesa_precompile(ui Qt6::Widgets ${ui_headers})
# The window's time is spent inside Qt, so optimising it fully would only slow the build.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
    target_compile_options(precompiled_ui PUBLIC -O1)
    set(optimised_fully -O3)
endif()

# A folder's sources are compiled as one unit, so that Qt's templates are instantiated and optimised
# once. Not on Windows, where the macros of one file's system headers would reach the next.
function(sobremesa_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
        get_filename_component(folder "${source}" DIRECTORY)
        string(MAKE_C_IDENTIFIER "all_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# sobremesa_target(<name> [PROGRAM] LAYER core|ui|core_test|ui_test SOURCES <files> LINKS <targets>)
# A header that shares a source's name needs no listing.
function(sobremesa_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg PROGRAM LAYER "SOURCES;LINKS")
    if(arg_PROGRAM)
        add_executable(${name} ${arg_SOURCES})
    else()
        add_library(${name} STATIC ${arg_SOURCES})
    endif()
    sobremesa_settings(${name})
    if(SOBREMESA_UNITE AND NOT WIN32)
        sobremesa_unite(${name} ${arg_SOURCES})
    endif()
    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_LINKS})
    target_compile_options(${name} PRIVATE
        $<TARGET_PROPERTY:precompiled_${arg_LAYER},INTERFACE_COMPILE_OPTIONS>)
    target_precompile_headers(${name} REUSE_FROM precompiled_${arg_LAYER})
endfunction()
