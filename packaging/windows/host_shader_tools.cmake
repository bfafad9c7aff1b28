# Qt Multimedia needs only the shader compiler of Qt Shader Tools, and the host's will do.
include("${QT_HOST_PATH_CMAKE_DIR}/Qt6ShaderToolsTools/Qt6ShaderToolsMacros.cmake")
if(NOT TARGET Qt6::qsb)
    add_executable(Qt6::qsb IMPORTED GLOBAL)
    set_target_properties(Qt6::qsb PROPERTIES IMPORTED_LOCATION /usr/lib/qt6/bin/qsb)
endif()
