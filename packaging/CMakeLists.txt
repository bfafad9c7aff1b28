include(GNUInstallDirs)

if(WIN32)
    include(windows/programs.cmake)
    install(TARGETS sobremesa sobremesa-cli RUNTIME DESTINATION .)
else()
    install(TARGETS sobremesa sobremesa-cli)
    add_subdirectory(linux)
endif()
