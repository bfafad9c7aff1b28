sobremesa_target(draw_icons PROGRAM LAYER ui SOURCES icons.cpp LINKS ui_shell)
set_target_properties(draw_icons PROPERTIES EXCLUDE_FROM_ALL ON)

sobremesa_target(play_sounds PROGRAM LAYER ui SOURCES play_sounds.cpp LINKS ui_common)
