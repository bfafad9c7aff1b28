set(data "${CMAKE_INSTALL_DATAROOTDIR}")
set(made "${CMAKE_CURRENT_BINARY_DIR}")

# AppStream wants a licence for its file, and the project states none: that is its owner's choice.
set(SOBREMESA_METADATA_LICENSE "" CACHE STRING "Licence of the AppStream file, such as CC0-1.0")
if(SOBREMESA_METADATA_LICENSE)
    set(metadata_license "<metadata_license>${SOBREMESA_METADATA_LICENSE}</metadata_license>")
endif()
configure_file(metainfo.xml.in org.sobremesa.Sobremesa.metainfo.xml @ONLY)
install(FILES "${made}/org.sobremesa.Sobremesa.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES sobremesa.desktop DESTINATION "${data}/applications")
install(FILES sobremesa.xml DESTINATION "${data}/mime/packages")
foreach(size 16 24 32 48 64 128 256)
    install(FILES ../icons/${size}.png RENAME sobremesa.png
        DESTINATION "${data}/icons/hicolor/${size}x${size}/apps")
endforeach()

# The manual pages hold each program's own --help, so that they cannot fall behind it.
if(NOT CMAKE_CROSSCOMPILING)
    foreach(language en es)
        string(REPLACE "en" "" folder "${language}")
        foreach(program sobremesa sobremesa-cli)
            set(page "${made}/${language}/${program}.6.gz")
            add_custom_command(OUTPUT "${page}" VERBATIM
                COMMAND ${CMAKE_COMMAND} -Dprogram=${program} -Dlanguage=${language}
                    -Dversion=${PROJECT_VERSION} "-Dexecutable=$<TARGET_FILE:${program}>"
                    "-Dpage=${page}" -P "${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake"
                DEPENDS ${program} manual.cmake manual.${language}.in)
            install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/${folder}/man6")
            list(APPEND pages "${page}")
        endforeach()
    endforeach()
    add_custom_target(manual_pages ALL DEPENDS ${pages})
endif()

include(deb.cmake)
