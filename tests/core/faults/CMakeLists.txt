if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    sobremesa_suites(core_faults LAYER core LINKS app_common test_storage ${CMAKE_DL_LIBS})
    set_tests_properties(core_faults.visit PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000 COST 200)
    # Its own open(), write() and the rest must take the place of the C library's for SQLite too.
    set_target_properties(test_core_faults PROPERTIES ENABLE_EXPORTS ON)
endif()
