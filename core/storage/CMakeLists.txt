sobremesa_target(core_storage LAYER core
    SOURCES class_list.cpp data_folder.cpp database.cpp match_keeper.cpp matches.cpp players.cpp
            roster.cpp schema.cpp standings.cpp store.cpp
    LINKS core_match Qt6::Sql)
