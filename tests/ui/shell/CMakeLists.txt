sobremesa_suites(ui_shell LAYER ui LINKS test_phone test_storage)

foreach(factor 1.25 1.5 2)
    add_test(NAME ui_shell.scale_${factor} COMMAND test_ui_shell scale)
    set_tests_properties(ui_shell.scale_${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()
