# The real window on a virtual display, and real browsers. scripts/test installs them.
if(NOT WIN32)
    find_program(SYSTEM_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH)
    add_test(NAME browser.phones
             COMMAND "${SYSTEM_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/phones_test.py" -v)
    set_tests_properties(browser.phones PROPERTIES TIMEOUT 900
        ENVIRONMENT "SOBREMESA=$<TARGET_FILE:sobremesa>;PYTHONDONTWRITEBYTECODE=1")
endif()
