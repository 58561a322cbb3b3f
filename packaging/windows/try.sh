# shellcheck shell=bash
# Windows: inspects the programs, then installs, plays and removes them under Wine.

: "${name:?}" "${version:?}" "${title:?}" "${dist:?}" "${work:?}"
install_packages gcc-mingw-w64-x86-64 icoutils libarchive-tools wine wine64

stem=$name-$version-windows-x86_64
check_download windows "$dist/$stem.7z"
check_download windows "$dist/$stem-setup.exe"
bsdtar --extract --file "$dist/$stem.7z" -C "$work"

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
start_x11
wineboot --init 2>/dev/null
system=$WINEPREFIX/drive_c/windows/system32
[[ -e $system/bcryptprimitives.dll ]] ||
  x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" packaging/windows/bcryptprimitives.c
# Xvfb's display mode has no refresh rate, which winit insists on; Wine's own desktop has one.
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1400x900 >/dev/null
wineserver --wait

headers() { x86_64-w64-mingw32-objdump --private-headers "$1"; }

imports_only_windows() {
  local library
  for library in $(headers "$1" | sed -n 's/.*DLL Name: //p'); do
    [[ $library == api-ms-win-* || -e $system/${library,,} ]] || fail "$1 needs $library"
    [[ ${library,,} != @(vcruntime|msvcp)* ]] || fail "$1 needs $library"
  done
}

for program in "$name.exe" snl.exe; do
  file=$work/$stem/$program
  check "$program needs only Windows' own libraries" imports_only_windows "$file"
  check "$program has an icon" grep -q group_icon <(wrestool --list "$file")
  check "$program has version information" \
    grep -qxF "$version" <(wrestool --extract --raw --type version "$file" | strings --encoding l)
done
check "the game opens no console" grep -q 'Windows GUI' <(headers "$work/$stem/$name.exe")
check "snl has a console" grep -q 'Windows CUI' <(headers "$work/$stem/snl.exe")

user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/$title
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/$title.lnk"
is_listed() {
  wine reg query "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$name" >/dev/null
}
is_removed() { [[ ! -e $installed && ! -e $shortcut ]] && ! is_listed; }

cd "$work" || exit
check "the installer runs" wine "$dist/$stem-setup.exe" /S
check "it installs what the archive holds" diff --recursive --exclude uninstall.exe "$stem" "$installed"
check "it adds the game to the Start menu" test -f "$shortcut"
check "it lists the game among the installed apps" is_listed

play_in_terminal windows wine "$installed/snl.exe"
serve_site windows wine "$installed/snl.exe"
# Wine cannot do Direct3D 12 on a software driver.
play_in_window windows env WGPU_BACKEND=vulkan wine "$installed/$name.exe"

start_saved_game wine "$installed/snl.exe"
wine "$installed/uninstall.exe" /S
check "the uninstaller removes all that" eventually is_removed
check "the saved game outlives it" resumes_saved_game wine "$stem/snl.exe"
wineserver --wait
