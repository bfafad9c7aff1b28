sobremesa_target(core_storage LAYER core
    SOURCES backups.cpp class_list.cpp clerk.cpp connection.cpp data_folder.cpp database.cpp
            examination.cpp lock_file.cpp match_keeper.cpp matches.cpp merging.cpp mirror.cpp
            page_reader.cpp players.cpp restoring.cpp roster.cpp salvage.cpp saves.cpp schema.cpp
            standings.cpp store.cpp unsaved.cpp write_queue.cpp
    LINKS core_match Qt6::Sql)
