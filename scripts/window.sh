# shellcheck shell=bash
# Drives the real window on a private X display, finding controls by name in the game's own log
# (see src/gui/trace.rs). Sourced, not run.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# Decimal points, in $EPOCHREALTIME and for sleep and awk.
export LC_ALL=C.UTF-8

# shellcheck disable=SC2034
font=$root/assets/fonts/Fredoka-SemiBold.ttf
# Only a hang takes this many seconds, however busy the machine.
patience=180
work=$(mktemp -d)
# How much of the log had been written before the last click, key or resize.
heard=0

clean_up() {
  local job
  # Youngest first, so that the display outlives what draws on it.
  for job in $(jobs -p | tac); do
    stop "$job"
  done
  rm -rf "$work"
}
trap clean_up EXIT

stop() {
  kill "$1" 2>/dev/null || true
  wait "$1" 2>/dev/null || true
}

# Sets $game to $SNL_GAME, or else to a fresh release build.
prepare_game() {
  [[ $OSTYPE == linux* ]] || fail "this needs Linux, for its virtual X display"
  if [[ -n ${SNL_GAME:-} ]]; then
    game=$(command -v "$SNL_GAME") || fail "SNL_GAME is not a program: $SNL_GAME"
    { have Xvfb && have xdotool && have montage; } || prepare_system test
  else
    require_rust
    prepare_system test
    cargo build --release --locked --manifest-path "$root/Cargo.toml"
    game=${CARGO_TARGET_DIR:-$root/target}/release/$(manifest name)
  fi
  have ffmpeg || install_packages ffmpeg
}

# open_display WIDTHxHEIGHT, the size of the largest window.
open_display() {
  mkfifo "$work/display"
  Xvfb -displayfd 1 -noreset -screen 0 "$1x24" >"$work/display" 2>"$work/xvfb.log" &
  local number
  read -r -t $patience number <"$work/display" || fail "Xvfb did not start: $(<"$work/xvfb.log")"
  export DISPLAY=:$number
  unset WAYLAND_DISPLAY
}

# launch FLAG...: opens the game with an empty data folder.
launch() {
  park_pointer
  : >"$work/log"
  : >"$work/events"
  heard=0
  SNL_DATA_DIR=$(mktemp -d -p "$work") RUST_LOG=error,screen=trace NO_COLOR=1 \
    "$game" --json "$@" >>"$work/events" 2>>"$work/log" &
  game_id=$!
  wait_until log_ends_with 'screen: rest'
  window=$(xdotool search --name '^Snakes and Ladders$' | tail -n 1)
  # No window manager is there to do it.
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

close_game() { stop "$game_id"; }

has_quit() { ! kill -0 "$game_id" 2>/dev/null; }

# wait_until COMMAND...
wait_until() {
  local deadline=$((SECONDS + patience))
  until "$@"; do
    if has_quit || ((SECONDS > deadline)); then
      "$@" || fail "gave up waiting for: $*. The game's log ends:"$'\n'"$(tail -n 5 "$work/log")"
    fi
    sleep 0.1
  done
}

# Whether the newest line since the last action contains this.
log_ends_with() {
  local line
  line=$(tail -c "+$((heard + 1))" "$work/log" | tail -n 1)
  [[ $line == *"$1"* ]]
}

has_logged() { grep -qF "$1" < <(tail -c "+$((heard + 1))" "$work/log"); }

# wait_for_rest [STATES], such as "Setup Closed" or "Playing Closed Waiting".
wait_for_rest() { wait_until log_ends_with "screen: rest ${1:-}"; }

# Waits for a frame in these states, while things may still be moving.
wait_for_frame() { wait_until has_logged "screen: frame $1"; }

# Prints how many moves have been shown to their end.
moves() { grep -c '"event":"move"' "$work/events" || true; }

has_moved() { (($(moves) >= $1)); }

# Prints a control's centre, "X Y", from the last time that the window was at rest.
place_of() {
  local screen place
  screen=$(grep -F 'screen: rest' "$work/log" | tail -n 1)
  [[ $screen == *$'\t'"$1"@* ]] || fail "no control is called \"$1\" in: $screen"
  place=${screen#*$'\t'"$1"@}
  place=${place%%$'\t'*}
  echo "${place/,/ }"
}

# Runs xdotool. Later waits take no notice of what was logged before.
act() {
  heard=$(stat --format %s "$work/log")
  xdotool "$@"
}

click() {
  local place
  place=$(place_of "$1")
  act mousemove "${place% *}" "${place#* }" click 1
}

# Into a corner, where it lights up no control.
park_pointer() { xdotool mousemove 0 0; }

# The game ignores a roll that comes within 400 ms of another press.
wait_out_mashing() { sleep 0.5; }
