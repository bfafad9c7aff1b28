sobremesa_target(core_match LAYER core
    SOURCES any_host.cpp books.h client.cpp clock.cpp driver.cpp evening.cpp game.cpp
            game_rules.cpp host.h match.cpp overloaded.h player_book.h random.cpp ranking.cpp
            record.cpp record_json.cpp result.h screen.cpp seat.h share.cpp thinker.cpp
    LINKS core_text Qt6::Concurrent)
