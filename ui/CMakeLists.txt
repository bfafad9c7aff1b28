foreach(folder common shell ${SOBREMESA_PAGES})
    add_subdirectory(${folder})
endforeach()
