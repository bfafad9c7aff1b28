# Every .ts file here is a language of the program. scripts/translations keeps them up to date.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
sobremesa_resources(translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

file(GLOB tables CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" overlays/*.txt)
sobremesa_resources(overlays PREFIX / FILES ${tables})
