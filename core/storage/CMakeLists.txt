sobremesa_target(core_storage LAYER core
    SOURCES backups.cpp class_list.cpp clerk.cpp connection.cpp data_folder.cpp database.cpp
            enrolment.cpp examination.cpp gathering.cpp groups.cpp identities.cpp lock_file.cpp
            marks.cpp match_keeper.cpp matches.cpp merging.cpp mirror.cpp page_reader.cpp
            players.cpp pooling.cpp restoring.cpp roster.cpp roster_groups.cpp salvage.cpp saves.cpp
            schema.cpp standings.cpp store.cpp unsaved.cpp write_queue.cpp
    LINKS core_lists core_match Qt6::Sql)
