foreach(folder common shell ${SOBREMESA_GAMES})
    add_subdirectory(${folder})
endforeach()
