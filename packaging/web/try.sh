# shellcheck shell=bash disable=SC2154
# Plays dist/web in Chromium, and leaves pictures in screenshots/web.

[[ -d $dist/web ]] || fail "run 'scripts/package web' first"
[[ ${CHROMIUM-} ]] || install_packages chromium
install_packages zbar-tools
require_web_tools
npm --prefix web test
