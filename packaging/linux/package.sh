# shellcheck shell=bash
# Linux: a portable archive, and a .deb made by debhelper.

: "${name:?}" "${version:?}" "${target:?}" "${work:?}"

build_programs() {
  require_apt
  prepare_system play
  install_packages build-essential debhelper librsvg2-bin xz-utils
  cargo build --release --locked
  cp "$target/release/$name" "$target/release/snl" "$1"
}

make_packages() {
  local folder
  folder=$name-$version-linux-$(uname -m)
  cp -R "$1" "$work/$folder"
  copy_documents "$work/$folder" "$(rustc --print host-tuple)"
  cp assets/icon/icon.svg "$work/$folder/$name.svg"
  cp packaging/server/snl-serve.service "$work/$folder"
  copy_site "$work/$folder/web"
  XZ_OPT=-9 tar --create --xz --file "$2/$folder.tar.xz" --owner 0 --group 0 --sort name -C "$work" "$folder"

  make_deb "$work/$folder"
  mv "$work"/*.deb "$2"
}

# Turns the portable archive's folder into a Debian source tree, and builds it.
make_deb() {
  local size maintainer
  cp -R packaging/linux/debian "packaging/linux/$name.desktop" "$1"
  "$1/snl" desktop-names >>"$1/$name.desktop"
  fill_in packaging/linux/metainfo.xml >"$1/games.snakes_and_ladders.SnakesAndLadders.metainfo.xml"
  for size in 48 64 128 256; do
    mkdir -p "$1/hicolor/${size}x$size/apps"
    draw_icon $size "$1/hicolor/${size}x$size/apps/$name.png"
  done

  mkdir "$1/man" "$1/completions"
  "$1/snl" man "$1/man"
  "$1/snl" completions bash >"$1/completions/snl"
  "$1/snl" completions zsh >"$1/completions/_snl"
  "$1/snl" completions fish >"$1/completions/snl.fish"

  maintainer=${DEB_MAINTAINER:-$(git log -1 --format='%an <%ae>')}
  sed -i "/^Source:/a Maintainer: $maintainer" "$1/debian/control"
  sed '1,4d; s/^$/./; s/^/ /' LICENSE-MIT >>"$1/debian/copyright"
  printf '%s (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$name" "$version" "$version" "$maintainer" "$(git log -1 --format=%cD)" >"$1/debian/changelog"
  (cd "$1" && dpkg-buildpackage --build=binary --no-sign &>"$work/deb.log") ||
    fail "$(<"$work/deb.log")"
}
