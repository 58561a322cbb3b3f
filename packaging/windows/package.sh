# shellcheck shell=bash
# Windows, cross-built with MinGW: a portable archive, and an installer made by NSIS.

: "${name:?}" "${version:?}" "${title:?}" "${target:?}" "${work:?}"
triple=x86_64-pc-windows-gnu

build_programs() {
  require_apt
  install_packages gcc libc6-dev gcc-mingw-w64-x86-64 nsis libarchive-tools
  # MinGW's linker keeps unused code, which would double the download. So the compiler drops it,
  # and snl is built without the window.
  export CARGO_PROFILE_RELEASE_LTO=fat
  cross_cargo build $triple --bin "$name"
  cross_cargo build $triple --bin snl --no-default-features
  cp "$target/cross/$triple/release/"{"$name",snl}.exe "$1"
}

make_packages() {
  local stem=$name-$version-windows-x86_64
  local folder=$work/$stem
  cp -R "$1" "$folder"
  cp assets/icon/icon.ico "$folder/$name.ico"
  copy_documents "$folder" $triple
  {
    printf '\nThe programs also contain parts of the MinGW-w64 runtime:\n\n'
    cat /usr/share/doc/mingw-w64-common/copyright
  } >>"$folder/THIRD-PARTY-NOTICES.txt"
  sed -i 's/$/\r/' "$folder"/*.txt
  copy_site "$folder/web"

  # A zip packs each file alone and less tightly, and would be well over 30 MB.
  bsdtar --create --format 7zip --options compression=lzma2,compression-level=9 \
    --file "$2/$stem.7z" -C "$work" "$stem"
  makensis -V2 -WX -DNAME="$name" -DTITLE="$title" -DVERSION="$version" -DFOLDER="$folder" \
    -DOUTPUT="$2/$stem-setup.exe" packaging/windows/installer.nsi
}
