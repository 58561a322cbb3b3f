# shellcheck shell=bash
# Cargo: installs the last commit from git and from a folder, and plays outside the checkout.

: "${name:?}" "${root:?}" "${target:?}" "${work:?}"
require_rust
prepare_system play
start_x11
export CARGO_TARGET_DIR=$target SNL_DATA_DIR=$work/data

# install_and_play WHERE ARGUMENT...
install_and_play() {
  # The build folder is shared for its dependencies alone.
  cargo clean --quiet --release --workspace
  check "$1: it installs" cargo install --quiet --locked --root "$work/$1" "${@:2}"
  # The programs must need nothing from the source.
  rm -rf "$work/source"
  play_in_terminal "$1" env --chdir / "$work/$1/bin/snl"
  play_in_window "$1" env --chdir / "$work/$1/bin/$name"
}

git clone --quiet "$root" "$work/source"
install_and_play cargo-git --git "file://$work/source"

git clone --quiet "$root" "$work/source"
install_and_play cargo-path --path "$work/source"
