# shellcheck shell=bash
# macOS: copies the app out of its disk image, as a player does, and plays it.

source packaging/macos/package.sh
if [[ $OSTYPE != darwin* ]]; then
  source packaging/macos/without-a-mac.sh
  return
fi

capture() { screencapture -x "$1"; }
export SNL_DATA_DIR=$work/data

image=${dist:?}/$name-$version-macos-universal.dmg
check_download macos "$image"

app=$work/Applications/$title.app
retry_hdiutil attach -nobrowse -readonly -mountpoint "$work/volume" "$image" >"$work/attached"
check "the app is copied out of the image" ditto "$work/volume/$title.app" "$app"
# By its device, because an attempt that fails may have unmounted the folder already.
retry_hdiutil detach -force "$(awk '/^\/dev\// { print $1; exit }' "$work/attached")"

programs=$app/Contents/MacOS
check "its signature holds" codesign --verify --deep --strict "$app"
for program in "$name" snl; do
  check "$program is for Apple silicon and Intel" lipo "$programs/$program" -verify_arch arm64 x86_64
done

cd "$work" || exit
play_in_terminal macos "$programs/snl"
serve_site macos "$programs/snl"
play_in_window macos "$programs/$name"
