# A library that holds the files of a pattern, as :/<path under resources>.
function(resource_files name)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
    sobremesa_resources(${name} PREFIX / FILES ${files})
endfunction()

resource_files(help_pages help/*/*.md)
resource_files(minesquad_maps minesquad/maps/*.json)
resource_files(minesquad_art minesquad/sprites/*.png minesquad/tiles/*.png)
resource_files(muertos_strategy muertos/strategy.txt)
resource_files(phone_page phone/*)
resource_files(sounds sounds/*.wav)

# Too large to go through the compiler. Whoever links it calls Q_INIT_RESOURCE(music).
file(GLOB pieces CONFIGURE_DEPENDS music/*.wav)
list(TRANSFORM pieces REPLACE "^(.*/)([^/]*)$" "<file alias=\"\\2\">\\1\\2</file>")
list(JOIN pieces "\n" pieces)
file(CONFIGURE OUTPUT music.qrc CONTENT "<RCC><qresource prefix=\"/music\">@pieces@</qresource></RCC>")
qt_add_big_resources(music "${CMAKE_CURRENT_BINARY_DIR}/music.qrc" OPTIONS --no-compress)
add_library(minesquad_music STATIC "${empty_source}" ${music})
target_link_libraries(minesquad_music PRIVATE Qt6::Core)
