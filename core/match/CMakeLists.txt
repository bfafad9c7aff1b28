sobremesa_target(core_match LAYER core
    SOURCES game_rules.cpp match.cpp overloaded.h player_book.h random.cpp record.cpp
            record_json.cpp result.h seat.h share.cpp
    LINKS core_text)
