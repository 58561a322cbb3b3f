# shellcheck shell=bash
# macOS, as far as it goes without a Mac: the app's layout, and whether the code type-checks.
# Sourced by try.sh.

: "${name:?}" "${version:?}" "${title:?}" "${work:?}" "${triples:?}"
install_packages icnsutils libplist-utils libxml2-utils

require_site

# Nothing can be linked without Apple's SDK, so empty files stand in for the programs.
mkdir "$work/programs"
install /dev/null "$work/programs/$name"
install /dev/null "$work/programs/snl"
lay_out_app "$work/programs" "$work/$title.app"
contents=$work/$title.app/Contents

entry() { xmllint --xpath "string(//key[.='$1']/following-sibling::*[1])" "$contents/Info.plist"; }

plistutil --infile "$contents/Info.plist" --outfile "$work/binary.plist"
check "Info.plist is a property list" test -s "$work/binary.plist"
check "it names the program" test -x "$contents/MacOS/$(entry CFBundleExecutable)"
check "it has the version" test "$(entry CFBundleShortVersionString)" = "$version"
check "it asks for the macOS that is built for" \
  test "$(entry LSMinimumSystemVersion)" = "$MACOSX_DEPLOYMENT_TARGET"
check "it names an icon with a Retina size" \
  grep -q 1024x1024 <(icns2png --list "$contents/Resources/$(entry CFBundleIconFile)")
check "it says why it uses the local network" test -n "$(entry NSLocalNetworkUsageDescription)"
check "it carries the site" test -f "$contents/Resources/web/index.html"
check "the notices cover the macOS crates" \
  grep -q '^objc2 ' "$contents/Resources/THIRD-PARTY-NOTICES.txt"

# Some crates compile C, which needs the SDK too. A type check reads none of it, so it is left empty.
cat >"$work/no-cc" <<'SCRIPT'
#!/bin/sh
# Only Microsoft's compiler knows `-?`.
for word; do case $word in *.o | *.a) : >"$word" ;; "-?") exit 1 ;; esac; done
SCRIPT
chmod +x "$work/no-cc"
export CC_aarch64_apple_darwin=$work/no-cc AR_aarch64_apple_darwin=$work/no-cc
check "the code type-checks for ${triples[0]}" cross_cargo check "${triples[0]}"
