# shellcheck shell=bash disable=SC2034
# What the other scripts share: installing packages, and building. Source it; do not run it.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=${SOBREMESA_BUILD_DIR:-$root/build}
# Outside the checkout, for what is slow to fetch or to build.
cache=${SOBREMESA_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/sobremesa}

build_packages=(
    cmake g++ ninja-build libgl-dev qt6-base-dev qt6-multimedia-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqt6sql6-sqlite
    fonts-dejavu-core libboost-dev libqrencode-dev libzip-dev libsdl2-dev
)
# The phone page is tested in a browser, against the window on a virtual display.
browser_packages=(chromium chromium-driver python3-selenium xvfb xdotool imagemagick zbar-tools)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

update_package_lists() {
    as_root apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
}

# install_packages NAME...: installs those of these Debian packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        return 0 # Not Debian: CMake names whatever is missing.
    fi
    local name missing=()
    for name in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) != installed* ]]; then
            missing+=("$name")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure [CMAKE ARGUMENT...]
# shellcheck disable=SC2120
configure() {
    local generator=()
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$build" --log-level=WARNING "${generator[@]}" "$@" >&2
}

# build_targets TARGET...: its output goes to standard error, to leave the program's own clean.
build_targets() {
    install_packages "${build_packages[@]}"
    [[ -f $build/build.ninja || -f $build/Makefile ]] || configure
    cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}
