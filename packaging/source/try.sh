# shellcheck shell=bash
# The README's two commands, timed, on the last commit in a minimal Debian root that has only Rust.

: "${work:?}" "${root:?}"
source "$root/packaging/debian-root.sh"
require_rust
make_debian_root

# What rustup would have left, and the certificates that it needed.
mkdir -p "$debian/root/.cargo" "$debian/etc/ssl/certs"
cp -a "$(rustc --print sysroot)"/{bin,lib} "$debian/root/.cargo"
cp /etc/ssl/certs/ca-certificates.crt "$debian/etc/ssl/certs"
echo "127.0.0.1 localhost" >"$debian/etc/hosts"
git clone --quiet "$root" "$debian/root/game"
newcomer=("${inside[@]}" HOME=/root env --chdir /root/game)

timed() {
  local TIMEFORMAT="$1 took %0lR, with %0lU + %0lS of processor time"
  time "${newcomer[@]}" "$@"
}

check "scripts/play builds the game" timed scripts/play --version
start_x11
watch_a_game source "${newcomer[@]}" DISPLAY="$DISPLAY" scripts/play
check "scripts/test passes" timed scripts/test
