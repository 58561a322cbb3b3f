# shellcheck shell=bash disable=SC2154
# Plays dist/web in Chromium, and leaves pictures in screenshots/web.

check_download web "$site_archive"
check_download web "$site_zip"
install_packages unzip zbar-tools
unzip -q "$site_zip" -d "$work/zip"
check "the zip has at most itch.io's 1,000 files" test "$(find "$work/zip" -type f | wc -l)" -le 1000
check "no file is over Cloudflare's 25 MiB" test -z "$(find "$dist/web" -size +25M)"
[[ ${CHROMIUM-} ]] || install_packages chromium
require_rust
require_web_tools
# A folder of its own, so that the window's build does not look stale.
cargo build --locked --no-default-features --bin snl --target-dir "$target/terminal"
UNZIPPED=$work/zip SNL=$(realpath "$target/terminal/debug/snl") npm --prefix web test
