set(SOBREMESA_MAINTAINER "Sobremesa <nobody@sobremesa.invalid>" CACHE STRING "Who answers for the .deb")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sobremesa)
set(CPACK_PACKAGE_CONTACT "${SOBREMESA_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four games for families and classrooms, in Spanish and English")
set(CPACK_PACKAGE_DESCRIPTION
"Muertos y Heridos is code breaking, Monopolio a board game and its
simulation, La Viuda a Mexican card game, and Mine Squad minesweeper on foot.
Everyone has their own name and records, and every move is saved. A table or a
whole class can play on one screen, with a phone each.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would put the programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS libqt6sql6-sqlite qt6-qpa-plugins qt6-wayland
    qt6-translations-l10n fonts-dejavu-core libsdl2-2.0-0 libzip4)

# Debian requires both files. With no history to tell, the changelog only names the version.
set(SOBREMESA_DEB OFF CACHE BOOL "Install the files that only a .deb needs")
if(SOBREMESA_DEB)
    set(ENV{LC_ALL} C)
    string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE "${made}/changelog" "sobremesa (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
        "  * Sobremesa ${PROJECT_VERSION}.\n\n -- ${SOBREMESA_MAINTAINER}  ${today}\n")
    execute_process(COMMAND gzip -9nf "${made}/changelog" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES copyright "${made}/changelog.gz" DESTINATION "${data}/doc/sobremesa")
endif()

include(CPack)
