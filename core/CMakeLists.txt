foreach(folder text match phones storage ${SOBREMESA_GAMES})
    add_subdirectory(${folder})
endforeach()
