# shellcheck shell=bash
# Cargo: installs the last commit from git and from the packed crate, and plays outside the checkout.

: "${name:?}" "${version:?}" "${root:?}" "${target:?}" "${work:?}"
require_rust
prepare_system play
start_x11
export CARGO_TARGET_DIR=$target SNL_DATA_DIR=$work/data

# install_and_play WHERE ARGUMENT...
install_and_play() {
  # The build folder is shared for its dependencies alone.
  cargo clean --quiet --release --package "$name"
  check "$1: it installs" cargo install --quiet --locked --root "$work/$1" "${@:2}"
  # The programs must need nothing from the source.
  rm -rf "$work/source"
  play_in_terminal "$1" env --chdir / "$work/$1/bin/snl"
  play_in_window "$1" env --chdir / "$work/$1/bin/$name"
}

git clone --quiet "$root" "$work/source"
install_and_play cargo-git --git "file://$work/source"

cargo package --quiet --locked --no-verify
crate=$target/package/$name-$version.crate
check "the crate is within crates.io's 10 MB" test "$(stat --format %s "$crate")" -le 10000000
mkdir "$work/source"
tar --extract --file "$crate" --strip-components 1 -C "$work/source"
install_and_play cargo-path --path "$work/source"
