# shellcheck shell=bash
# Windows: inspects the programs, then installs, plays and removes them, on Windows or under Wine.

: "${name:?}" "${version:?}" "${title:?}" "${dist:?}" "${work:?}"

stem=$name-$version-windows-x86_64
check_download windows "$dist/$stem.7z"
check_download windows "$dist/$stem-setup.exe"

# `run` is the command that starts a Windows program.
if [[ $OSTYPE == linux* ]]; then
  run=wine
  source packaging/windows/wine.sh
else
  run='env'
  system=$(cygpath --sysdir)
  user=$(cygpath "$USERPROFILE")
  # Git Bash would take the installer's /S for a path, and rewrite it.
  export MSYS2_ARG_CONV_EXCL=/S
  capture() { magick 'screenshot:[0]' "$1"; }
fi

cd "$work" || exit
7z x "$dist/$stem.7z" >/dev/null

headers() { objdump --private-headers "$1" | tr -d '\r'; }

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
  # Windows has no wrestool.
  [[ $run == wine ]] || continue
  check "$program has an icon" grep -q group_icon <(wrestool --list "$file")
  check "$program has version information" \
    grep -qxF "$version" <(wrestool --extract --raw --type version "$file" | strings --encoding l)
done
check "the game opens no console" grep -q 'Windows GUI' <(headers "$work/$stem/$name.exe")
check "snl has a console" grep -q 'Windows CUI' <(headers "$work/$stem/snl.exe")

installed=$user/AppData/Local/Programs/$title
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/$title.lnk"
is_listed() {
  $run reg query "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$name" &>/dev/null
}
is_removed() { [[ ! -e $installed && ! -e $shortcut ]] && ! is_listed; }

check "the game is not installed yet" is_removed
check "the installer runs" $run "$dist/$stem-setup.exe" /S
check "it installs what the archive holds" diff --recursive --exclude uninstall.exe "$stem" "$installed"
check "it adds the game to the Start menu" test -f "$shortcut"
check "it lists the game among the installed apps" is_listed

play_in_terminal windows $run "$installed/snl.exe"
serve_site windows $run "$installed/snl.exe"
play_in_window windows $run "$installed/$name.exe"

start_saved_game $run "$installed/snl.exe"
check "the uninstaller runs" $run "$installed/uninstall.exe" /S
check "it removes all that" eventually is_removed
check "the saved game outlives it" resumes_saved_game $run "$stem/snl.exe"
[[ $run != wine ]] || wineserver --wait
