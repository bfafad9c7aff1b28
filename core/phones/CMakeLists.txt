find_path(BEAST_INCLUDE_DIR boost/beast/http.hpp REQUIRED)
find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)

sobremesa_target(core_phones LAYER core
    SOURCES addresses.cpp door.cpp members.cpp qr_code.cpp request.cpp room.cpp server.cpp
            sheet.cpp site.cpp
    LINKS core_match phone_page Qt6::Network "${QRENCODE_LIBRARY}" $<$<PLATFORM_ID:Windows>:ws2_32>)
target_include_directories(core_phones SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}" "${QRENCODE_INCLUDE_DIR}")
# The layer's precompiled header is made without Qt Network's definitions.
set_target_properties(Qt6::Network PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
