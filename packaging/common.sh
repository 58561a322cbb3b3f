# shellcheck shell=bash disable=SC2034
# What building and trying packages share. Sourced, not run.
#
# Each platform's package.sh defines `build_programs FOLDER` and `make_packages PROGRAMS OUT`.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"
cd "$root" || exit
umask 022

name=$(manifest name)
version=$(manifest version)
title="Snakes and Ladders"
dist=$root/dist
target=${CARGO_TARGET_DIR:-$root/target}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

usage() {
  say "usage: $0 $1"
  exit 2
}

require_apt() { have apt-get || fail "this needs Debian or Ubuntu"; }

# draw_icon SIZE FILE
draw_icon() { rsvg-convert --width "$1" --height "$1" --output "$2" "$root/assets/icon/icon.svg"; }

# Prints a template with its @VERSION@ and @DATE@, the day of the last commit, filled in.
fill_in() { sed "s/@VERSION@/$version/; s/@DATE@/$(git log -1 --format=%cs)/" "$1"; }

# copy_documents FOLDER TARGET...: what every package carries beside the programs.
copy_documents() {
  cp packaging/README.txt "$1"
  cp LICENSE-MIT "$1/LICENSE-MIT.txt"
  cp LICENSE-APACHE "$1/LICENSE-APACHE.txt"
  packaging/notices "${@:2}" >"$1/THIRD-PARTY-NOTICES.txt"
}

site_archive=$dist/$name-$version-web.tar.xz
site_zip=$dist/$name-$version-web.zip
require_site() { [[ -f $site_archive ]] || fail "run 'scripts/package web' first, or put its archive in dist/"; }

# copy_site FOLDER: the browser game, which Invite serves. To keep the download small it has only
# the twelve languages' typefaces (the browser draws other letters), and its module only as it is sent.
copy_site() {
  mkdir "$1"
  tar --extract --file "$site_archive" --exclude './fonts/[0-9]-*' --exclude ./fonts/LICENCES.txt -C "$1"
  gzip --best --no-name "$1"/game-*/*.wasm
}

# cross_cargo COMMAND TARGET ARGUMENT...: builds or checks a release, in $target/cross.
cross_cargo() { cargo_for_target "$1" "$2" --release "${@:3}"; }
