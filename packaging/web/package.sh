# shellcheck shell=bash disable=SC2154
# The static site, as dist/web and as two archives. With SNL_QUICK=1 it is larger, and built much sooner.

readonly WASM=wasm32-unknown-unknown

# build_module FOLDER bin|example NAME: leaves game.js and game_bg.wasm there.
build_module() {
  local built=$target/cross/$WASM/web/$3.wasm smallest=(-- -C lto=fat)
  from_conda_forge wasm-opt binaryen || fail "this needs wasm-opt from Binaryen 121 or later, or micromamba"
  [[ $2 == bin ]] || built=${built%/*}/examples/$3.wasm
  [[ ! ${SNL_QUICK-} ]] || smallest=()
  cargo_for_target rustc $WASM --profile web "--$2" "$3" "${smallest[@]}"
  # A folder of its own, so that its features do not make the game's build look stale.
  cargo run --quiet --locked --target-dir "$target/bindgen" --package xtask --features bindgen \
    --example bindgen -- "$built" "$1"
  # In order of name, like functions lie together and compress well. After a full optimisation a
  # browser would take longer to compile the module, and download it no sooner.
  wasm-opt --duplicate-function-elimination --reorder-functions-by-name --strip-debug \
    "$1/game_bg.wasm" --output "$1/game_bg.wasm"
}

build_programs() { build_module "$1" bin "$name"; }

draw_icons() {
  local size
  mkdir "$1"
  cp assets/icon/icon.svg "$1"
  rsvg-convert --width 1400 --output "$1/hills.png" web/hills.svg
  for size in 192 512; do draw_icon $size "$1/icon-$size.png"; done
  # This one is also the splash's, so every first visit fetches it.
  pngquant --speed 1 --force --ext .png "$1/icon-512.png"
  # A phone cuts its own shape out of these, so they have no clear corners.
  for size in 180 512; do
    rsvg-convert --width $((size * 7 / 8)) --page-width $size --page-height $size \
      --left $((size / 16)) --top $((size / 16)) --background-color '#3f9cf0' \
      --output "$1/full-$size.png" assets/icon/icon.svg
  done
}

make_packages() {
  local site=$dist/web fonts
  require_apt
  require_web_tools
  install_packages fontconfig librsvg2-bin pngquant xz-utils zip
  fonts=$cache/web-fonts-$(cksum <packaging/web/fonts | cut -d ' ' -f 1)
  [[ -f $fonts/LICENCES.txt ]] || packaging/web/fonts "$fonts"

  rm -rf "$site"
  mkdir -p "$site"
  draw_icons "$site/icons"
  node web/tools/assemble.js "$1" "$fonts" "$site"
  cp "$fonts/LICENCES.txt" "$site/fonts"
  copy_documents "$site" $WASM
  rm "$site/README.txt"
  # Its largest window sees that the emoji's slices repeat the whole font, as a zip could not.
  XZ_OPT=-9 tar --create --xz --file "$2/${site_archive##*/}" --owner 0 --group 0 --sort name -C "$site" .
  # For itch.io. Like a desktop package, it has only the twelve languages' typefaces.
  env --chdir "$site" zip --quiet -9 --recurse-paths "$2/${site_zip##*/}" . --exclude 'fonts/[0-9]-*' fonts/LICENCES.txt
}
