# shellcheck shell=bash disable=SC2154
# What both packages must do once installed. Source it after desktop.sh. The arrays "program_there"
# and "cli_there" hold the commands that run the installed programs.

release=91c0897
released=$cache/released-$release

# build_released SCRIPT FOLDER: the released version's package, by its own script, once.
build_released() {
    if [[ ! -d $released ]]; then
        mkdir -p "$released"
        git -C "$root" archive "$release" | tar -x -C "$released"
    fi
    [[ -e $released/$2/done ]] && return
    # Only its files matter, so it is not optimised.
    env -u SOBREMESA_BUILD_DIR "$released/scripts/$1" -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
        -DSOBREMESA_TESTS=OFF >>"$scratch/log" 2>&1 || fail "$(tail "$scratch/log")"
    touch "$released/$2/done"
}

# In the released window: a player, a language, a lost game, and one left after a guess.
use_the_released_version() {
    "${cli_there[@]}" --version | grep -F 0.1.0 >/dev/null || fail "not the released version"
    open_window "${program_there[@]}"
    first_visit "$1-released"
    keys Return
    enter 1123
    close_window
}

# expect_it_all_kept PICTURES FILE_THERE FILE_HERE: the same file, as each side names it.
expect_it_all_kept() {
    "${cli_there[@]}" --version | grep -F 0.1.0 && fail "it was not upgraded"
    expect_first_visit "${cli_there[@]}"
    open_window "${program_there[@]}"
    keys ctrl+shift+Tab
    picture "$1-upgraded.png"
    keys Return
    # Six lives were left.
    for _ in 1 2 3 4 5 6; do enter 1122; done
    picture "$1-continued.png"
    close_window
    "${cli_there[@]}" roster export "$2"
    grep -q '^Íñigo Peña,2,0' "$3" || fail "a game is missing: $(cat "$3")"
}

# expect_workbooks FILE_THERE: one that it writes is one that it reads.
expect_workbooks() {
    "${cli_there[@]}" roster export "$1"
    "${cli_there[@]}" --data-dir "$1-data" roster import "$1" >/dev/null
    "${cli_there[@]}" --data-dir "$1-data" roster list | grep 'Íñigo Peña' >/dev/null ||
        fail "the workbook"
}

expect_a_phone_to_join() {
    install_packages "${browser_packages[@]}"
    open_window "${program_there[@]}" --lang en --game muertos --seed 7 --listen 127.0.0.1:0
    keys ctrl+p
    wait_until room_address
    local address
    address=$(room_address)
    /usr/bin/python3 -B "$root/tests/browser/visitor.py" "$address" "$1-phone.png"
    import -window root -strip "$1-room.png"
    keys Escape
    close_window
}

# As a camera reads it off the screen.
room_address() {
    import -window root png:- | zbarimg --quiet --raw --nodbus -
}
