# shellcheck shell=bash
# What the trials of packages share. Sourced after common.sh.
# It also runs in Git Bash, and on macOS, which has bash 3.2 and BSD's tools.

: "${root:?}" "${work:?}" "${dist:?}" "${site_archive:?}"
screenshots=$root/screenshots/packages
mkdir -p "$screenshots"
# The process that `background` started last, until it is stopped.
latest=
# The file that holds the errors of the window being watched.
window_log=
has_passed=false

# Git Bash has no shasum. ImageMagick 6 has no magick, and on Windows `convert` is a disk tool.
have shasum || shasum() { sha256sum "$@"; }
have magick || magick() { convert "$@"; }

# Keeps the evidence of a failure, then stops what is running in the background.
finish() {
  set +e
  if ! $has_passed; then
    # A trial defines `capture FILE` once it has a screen to take a picture of.
    ! declare -F capture >/dev/null || capture "$screenshots/failure.png"
    # ALSA complains at length of the missing sound card.
    [[ ! $window_log ]] || grep -v '^ALSA lib' "$window_log" >&2
  fi
  jobs -pr | while read -r process; do kill "$process"; done
  wait
  # Windows cannot delete the current folder.
  cd "$root" && rm -rf "$work"
  # Bash 3.2 would exit with 0 after an unset variable.
  $has_passed || exit 1
}
trap finish EXIT

# A game that plays itself, and the last thing that it prints on every platform.
game=(--player Red --player Blue --mode shuffle --seed 7 --auto --json)
is_won() { jq --slurp --exit-status 'last | .event == "won"' "$1" >/dev/null 2>&1; }

background() {
  "$@" &
  latest=$!
}

# Fails if it had ended already.
stop_latest() {
  kill "$latest" || return
  wait "$latest" 2>/dev/null || true
  latest=
}

# check CLAIM COMMAND...
check() {
  "${@:2}" || fail "not so: $1"
  say "ok: $1"
}

# Runs a command each second until it succeeds, for three minutes at most. It gives up sooner if the
# latest background process ends, since that is what it waits for.
eventually() {
  local deadline=$((SECONDS + 180))
  until "$@"; do
    if [[ $latest ]] && ! kill -0 "$latest" 2>/dev/null; then
      wait "$latest"
      say "The program ended early, with status $?."
      return 1
    fi
    ((SECONDS < deadline)) || return 1
    sleep 1
  done
}

checksums_match() { (cd "$dist" && shasum --check --quiet "SHA256SUMS-$1.txt"); }

# check_download PLATFORM ARCHIVE
check_download() {
  [[ -f $2 ]] || fail "run 'scripts/package $1' first"
  check "the checksums match" checksums_match "$1"
  check "the archive is at most 30 MB" test $(($(wc -c <"$2"))) -le 30000000
}

start_x11() {
  background Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>"$work/display"
  eventually test -s "$work/display"
  DISPLAY=:$(<"$work/display")
  export DISPLAY
  unset WAYLAND_DISPLAY
  # shellcheck disable=SC2317
  capture() { import -window root "$1"; }
}

# The middle of a screen, which the game's window covers wherever it opens.
middle=(-alpha off -gravity center -crop 50%x50%+0+0 +repage)

# is_drawn PICTURE BEFORE: whether the screen is colourful, as a blank window is not, and has
# changed since the picture BEFORE, as a desktop's wallpaper has not.
is_drawn() {
  capture "$1" &&
    [[ $(magick "$1" "${middle[@]}" -format %k info:) -gt 2000 ]] &&
    [[ $(magick "$1" "$2" "${middle[@]}" -compose difference -composite \
      -format '%[fx:mean>0.05]' info:) == 1 ]]
}

# play_in_terminal WHERE COMMAND...: COMMAND runs snl.
play_in_terminal() {
  "${@:2}" play "${game[@]}" >"$work/terminal.jsonl" || fail "$1: snl ended with status $?"
  check "$1: snl plays a game to its end" is_won "$work/terminal.jsonl"
}

moves() { jq --compact-output 'select(.event == "move")' "$1"; }

# watch_a_game WHERE COMMAND...: COMMAND becomes the game's process.
watch_a_game() {
  local events=$work/$1.jsonl picture=$screenshots/$1.png data=$screenshots/$1-data
  window_log=$screenshots/$1.log
  rm -rf "$picture" "$data"
  capture "$work/before.png"
  # The data folder is kept with the pictures, because a crash leaves its log there.
  background env SNL_DATA_DIR="$data" "${@:2}" "${game[@]}" --speed instant >"$events" 2>"$window_log"
  check "$1: the window plays a game to its end" eventually is_won "$events"
  check "$1: it draws (see $picture)" eventually is_drawn "$picture" "$work/before.png"
  # An instant game can be won before the graphics have settled, so a late crash is given time.
  sleep 10
  check "$1: it is still running" stop_latest
  window_log=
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
  check "$1: snl starts a server" eventually test -s "$work/$1-server.json"
  # With no newline, which on Windows would leave a carriage return.
  url=$(jq --join-output .url "$work/$1-server.json")
  module=$(curl --fail --silent --noproxy 127.0.0.1 "$url" | grep --only-matching 'game-[0-9a-f]*' | head -n 1)
  curl --fail --silent --noproxy 127.0.0.1 --compressed --output "$work/module" "$url/$module/game_bg.wasm"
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
