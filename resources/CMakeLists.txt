# A library that holds the files of a pattern, as :/<path under resources>.
function(resource_files name)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
    sobremesa_resources(${name} PREFIX / FILES ${files})
endfunction()

resource_files(help_pages help/*/*.md)
resource_files(minesquad_maps minesquad/maps/*.json)
resource_files(minesquad_art minesquad/sprites/*.png minesquad/tiles/*.png)
resource_files(muertos_strategy muertos/strategy.txt)
resource_files(minesquad_music music/*.wav)
resource_files(phone_page phone/*)
resource_files(sounds sounds/*.wav)
