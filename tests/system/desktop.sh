# shellcheck shell=bash disable=SC2154,SC2034
# A virtual display, and the keys of someone who uses it. Source it after scripts/common.sh.

scratch=$(mktemp -d)
started=()
clean_up() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# in_background COMMAND...: it is ended with the script.
in_background() {
    "$@" >>"$scratch/log" 2>&1 &
    started+=($!)
}

# wait_until COMMAND...: a minute at most.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "still not: $* $(tail -n 5 "$scratch/log")"
        sleep 0.1
    done
}

# start_display [WIDTHxHEIGHT]
# shellcheck disable=SC2120
start_display() {
    install_packages xvfb xdotool openbox imagemagick x11-utils
    in_background Xvfb -displayfd 3 -screen 0 "${1:-1600x1000}x24" -nolisten tcp 3>"$scratch/display"
    wait_until test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    in_background openbox
    wait_until xdotool get_num_desktops
}

# A sound server with no card, whose output can be recorded.
start_sound_server() {
    install_packages pulseaudio pulseaudio-utils sox
    export PULSE_SERVER=unix:$scratch/sound
    in_background env HOME="$scratch" XDG_RUNTIME_DIR="$scratch" pulseaudio -n --exit-idle-time=-1 \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" -L "module-null-sink sink_name=null norewinds=1"
    sound_server=$!
    wait_until pactl info
}

# record COMMAND...: what the sink named in $sink, or the default one, plays while it runs and just
# after, into $scratch/heard.raw. The recorder gets it every $latency milliseconds, or 50.
record() {
    local monitor=${sink:+$sink.monitor}
    rm -f "$scratch/heard.raw"
    parec "--latency-msec=${latency:-50}" --format=s16le --rate=44100 --channels=1 \
        -d "${monitor:-@DEFAULT_MONITOR@}" >"$scratch/heard.raw" &
    local recorder=$!
    wait_until test -s "$scratch/heard.raw"
    "$@" >&2
    sleep 2
    kill -INT "$recorder"
    wait "$recorder" || true
}

# loudness_of COMMAND...: the highest sample that is recorded, in thousandths.
loudness_of() {
    record "$@"
    sox -t s16 -r 44100 -c 1 "$scratch/heard.raw" -n stat 2>&1 |
        awk '/^Maximum amplitude/ { printf "%d", $3 * 1000 }'
}

# open_window COMMAND...
open_window() {
    in_background "$@"
    program=$!
    wait_until xdotool search --onlyvisible --name '^Sobremesa$'
    window=$(xdotool search --onlyvisible --name '^Sobremesa$' | tail -n 1)
    xdotool windowactivate --sync "$window"
    sleep 1.5
}

has_ended() { ! kill -0 "$1"; }

close_window() {
    keys ctrl+q
    wait_until has_ended "$program"
    wait "$program" || fail "the window ended badly: $(tail -n 5 "$scratch/log")"
}

keys() {
    xdotool key --delay 250 "$@"
    sleep 0.3
}

enter() {
    xdotool type --delay 80 "$1"
    keys Return
}

picture() { import -window "$window" -strip "$1"; }

# From the home tab of an English window: adds a player, changes to Spanish, and loses a game of
# Muertos y Heridos. The pictures go to $1-*.png.
first_visit() {
    picture "$1-en.png"
    keys ctrl+shift+Tab ctrl+shift+Tab
    keys shift+Iacute
    enter "ñigo Peña"
    keys alt+l Down Return
    keys ctrl+Tab ctrl+Tab ctrl+Tab Return
    for _ in 1 2 3 4 5 6 7; do enter 1122; done
    sleep 2
    picture "$1-es.png"
}

# expect_first_visit CLI...: what the command line finds afterwards.
expect_first_visit() {
    "$@" roster list | grep 'Íñigo Peña' >/dev/null || fail "the player is gone"
    "$@" --help | grep Opciones >/dev/null || fail "the language was not remembered"
}
