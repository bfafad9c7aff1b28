foreach(folder text match storage ${SOBREMESA_GAMES})
    add_subdirectory(${folder})
endforeach()
