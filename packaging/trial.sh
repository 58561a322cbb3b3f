# shellcheck shell=bash
# What the trials of packages share. Sourced after common.sh.

: "${root:?}" "${work:?}" "${dist:?}" "${site_archive:?}"
screenshots=$root/screenshots/packages
# The commands that `background` started. They end when the script does.
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

# A game that plays itself, and the last thing that it prints on every platform.
game=(--player Red --player Blue --mode shuffle --seed 7 --auto --json)
is_won() { jq --slurp --exit-status 'last | .event == "won"' "$1" >/dev/null 2>&1; }

background() {
  "$@" &
  started+=($!)
}

# Fails if it had ended already.
stop_latest() {
  kill "${started[-1]}" || return
  wait "${started[-1]}" || true
  unset 'started[-1]'
}

# check CLAIM COMMAND...
check() {
  "${@:2}" || fail "not so: $1"
  say "ok: $1"
}

# Runs a command each second until it succeeds, for three minutes at most.
eventually() {
  local deadline=$((SECONDS + 180))
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 1
  done
}

# check_download PLATFORM ARCHIVE
check_download() {
  [[ -f $2 ]] || fail "run 'scripts/package $1' first"
  check "the checksums match" env --chdir "$dist" sha256sum --check --quiet "SHA256SUMS-$1.txt"
  check "the archive is at most 30 MB" test "$(stat --format %s "$2")" -le 30000000
}

start_x11() {
  background Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>"$work/display"
  eventually test -s "$work/display"
  DISPLAY=:$(<"$work/display")
  export DISPLAY
  unset WAYLAND_DISPLAY
}

# The trial of a compositor replaces this.
capture() { import -window root "$1"; }

is_drawn() { capture "$1" && (($(identify -format %k "$1") > 2000)); }

# play_in_terminal WHERE COMMAND...: COMMAND runs snl.
play_in_terminal() {
  "${@:2}" play "${game[@]}" >"$work/terminal.jsonl"
  check "$1: snl plays a game to its end" is_won "$work/terminal.jsonl"
}

moves() { jq --compact-output 'select(.event == "move")' "$1"; }

# watch_a_game WHERE COMMAND...: COMMAND becomes the game's process.
watch_a_game() {
  local events=$work/$1.jsonl
  # ALSA complains at length of the missing sound card.
  background "${@:2}" "${game[@]}" --speed instant >"$events" 2> >(grep -v '^ALSA lib' >&2)
  check "$1: the window plays a game to its end" eventually is_won "$events"
  check "$1: it draws (see $screenshots/$1.png)" eventually is_drawn "$screenshots/$1.png"
  check "$1: it is still running" stop_latest
}

# The same, following play_in_terminal.
play_in_window() {
  watch_a_game "$@"
  check "$1: its moves are the terminal's" diff <(moves "$work/terminal.jsonl") <(moves "$work/$1.jsonl")
}

# serve_site WHERE COMMAND...: COMMAND becomes snl's process.
serve_site() {
  local url module
  background "${@:2}" serve --listen 127.0.0.1:0 --json >"$work/$1-server.json"
  eventually test -s "$work/$1-server.json"
  url=$(jq --raw-output .url "$work/$1-server.json")
  module=$(curl --fail --silent --noproxy '*' "$url" | grep --only-matching 'game-[0-9a-f]*' | head -n 1)
  curl --fail --silent --noproxy '*' --compressed --output "$work/module" "$url/$module/game_bg.wasm"
  check "$1: it serves the browser game that it came with" \
    cmp "$work/module" <(tar --extract --to-stdout --file "$site_archive" "./$module/game_bg.wasm")
  stop_latest
}

# Each takes a command that runs snl.
start_saved_game() { echo | "$@" play --player Red --player Blue --dice 4 >/dev/null; }
resumes_saved_game() {
  "$@" play --resume --json </dev/null >"$work/resumed.jsonl" &&
    jq --slurp --exit-status 'first | .positions == [14, 0]' "$work/resumed.jsonl" >/dev/null
}
