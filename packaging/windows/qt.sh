# shellcheck shell=bash disable=SC2154
# Cross-builds Qt for Windows from Debian's sources. Source it after scripts/common.sh.
# Qt needs the host's tools to be of its own version, which Debian's sources guarantee.

sources=$cache/sources
export SOBREMESA_WINDOWS_QT=$cache/qt-windows

windows_files=$root/packaging/windows
cross_options=(
    -G Ninja -DCMAKE_BUILD_TYPE=Release "-DCMAKE_TOOLCHAIN_FILE=$windows_files/toolchain.cmake"
    -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(gcc -print-multiarch)/cmake"
)

# get_source ARGUMENT...: downloads into $sources, with a private copy of the system's package
# sources, which stay as they are.
get_source() {
    update_package_lists
    local apt=$cache/apt
    mkdir -p "$apt/parts" "$apt/lists/partial" "$sources"
    # shellcheck disable=SC2016 # The fields are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Identifier: Packages' | sort -u >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
    apt-get "${options[@]}" update
    (cd "$sources" && apt-get "${options[@]}" source --download-only "$@")
}

fetch_sources() {
    local file
    get_source qt6-base qt6-multimedia sqlite3
    (
        cd "$sources" || exit
        for file in qt6-base qt6-multimedia sqlite3; do
            rm -rf "$file"
            dpkg-source --extract --no-copy "$file"_*.dsc "$file" >/dev/null
        done
    )
}

# Debian takes SQLite out of Qt's source.
add_sqlite() {
    (cd "$sources/sqlite3" && ./configure --quiet && make --quiet sqlite3.c)
    mkdir -p "$sources/qt6-base/src/3rdparty/sqlite"
    cp "$sources"/sqlite3/sqlite3.{c,h} "$sources/qt6-base/src/3rdparty/sqlite/"
}

# build_module NAME [CMAKE ARGUMENT...]
build_module() {
    cmake -S "$sources/$1" -B "$cache/build-$1" "${cross_options[@]}" \
        "-DCMAKE_INSTALL_PREFIX=$SOBREMESA_WINDOWS_QT" "${@:2}"
    cmake --build "$cache/build-$1" --parallel "$(nproc)"
    cmake --install "$cache/build-$1" >/dev/null
}

build_qtbase() {
    # Plug-ins that would only add to the wait.
    sed -i -E '/add_subdirectory\((direct2d|minimal|tls|generic|networkinformation|imageformats|styles)\)/d' \
        "$sources"/qt6-base/src/plugins/{,platforms/}CMakeLists.txt
    # MinGW frees a thread's variables before it runs their destructors (GCC bug 80816), so that
    # ending a thread could crash or hang the program. These few are better never destroyed.
    sed -i -E 's/(static thread_local) (std::unique_ptr<.*>) (\w+);/\1 auto \&\3 = *new \2;/' \
        "$sources"/qt6-base/src/corelib/{text/qregularexpression,animation/qabstractanimation}.cpp
    # Each notification would cut the one before short, and a screen reader would lose a rival's move.
    sed -i 's/NotificationProcessing_ImportantMostRecent/accessible->role() == QAccessible::Notification ? NotificationProcessing_ImportantAll : &/' \
        "$sources/qt6-base/src/plugins/platforms/windows/uiautomation/qwindowsuiamainprovider.cpp"
    build_module qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no \
        -DFEATURE_{dbus,printsupport,tabletevent,xml,vulkan,sql_odbc,pkg_config,openssl}=OFF
}

# Only the library: QSoundEffect needs none of the video and media-player plug-ins.
build_qtmultimedia() {
    local source=$sources/qt6-multimedia
    sed -i '/find_package(Qt6 COMPONENTS ShaderTools)/d' "$source/src/multimedia/CMakeLists.txt"
    sed -i '/add_subdirectory(plugins)/d' "$source/src/CMakeLists.txt"
    # MinGW's file names are lower case.
    sed -i -E 's/(find_library\(\w+) (\w+)/\1 \L\2/' "$source/cmake/FindWMF.cmake"
    sed -i -E 's/Wmcodecdsp\.h|Mferror\.h/\L&/' "$source"/src/multimedia/windows/*
    # Qt 6.4.2 asks for "Mfplat.dll.dll", finds no resampler, and plays nothing.
    sed -i 's/"Mfplat.dll"/"Mfplat"/' "$source/src/multimedia/windows/qwindowsmediafoundation_p.h"
    build_module qt6-multimedia -DFEATURE_spatialaudio=OFF -DFEATURE_wmf=ON \
        "-DCMAKE_PROJECT_INCLUDE=$windows_files/host_shader_tools.cmake"
}

# What the phones need goes beside Qt: Boost's headers are the same for every system.
add_phone_libraries() {
    get_source --tar-only qrencode
    mkdir -p "$sources/qrencode"
    tar -xf "$sources"/qrencode_*.orig.tar.* -C "$sources/qrencode" --strip-components=1
    build_module qrencode -DBUILD_SHARED_LIBS=ON -DWITH_TOOLS=OFF -DWITHOUT_PNG=ON
    ln -sfn /usr/include/boost "$SOBREMESA_WINDOWS_QT/include/boost"
}

add_zip_library() {
    get_source --tar-only libzip
    mkdir -p "$sources/libzip"
    tar -xf "$sources"/libzip_*.orig.tar.?z -C "$sources/libzip" --strip-components=1
    build_module libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
}

# Only its gamepads are used.
add_gamepad_library() {
    get_source --tar-only libsdl2
    mkdir -p "$sources/libsdl2"
    tar -xf "$sources"/libsdl2_*.orig.tar.?z -C "$sources/libsdl2" --strip-components=1
    build_module libsdl2 -DSDL_{STATIC,TEST,AUDIO,RENDER,RENDER_D3D,OPENGL,OPENGLES,VULKAN}=OFF
}

# A step that has finished once for this version of Qt is not taken again.
build_qt() {
    local step marks
    marks=$cache/done-$(dpkg-query -W -f '${Version}' qt6-base-dev)
    if [[ ! -d $marks ]]; then
        rm -rf "$cache"/{done-*,build-q*,build-lib*,sources,qt-windows}
        mkdir -p "$marks"
    fi
    for step in fetch_sources add_sqlite build_qtbase build_qtmultimedia add_phone_libraries \
        add_zip_library add_gamepad_library; do
        if [[ ! -e $marks/$step ]]; then
            echo "Qt for Windows: $step (in $cache)" >&2
            "$step"
            touch "$marks/$step"
        fi
    done
}
