foreach(folder text workbook lists match phones storage ${SOBREMESA_GAMES})
    add_subdirectory(${folder})
endforeach()
