# shellcheck shell=bash disable=SC2154
# Plays dist/web in Chromium, and leaves pictures in screenshots/web.

check_download web "$site_archive"
[[ ${CHROMIUM-} ]] || install_packages chromium
install_packages zbar-tools
require_rust
require_web_tools
# A folder of its own, so that the window's build does not look stale.
cargo build --locked --no-default-features --bin snl --target-dir "$target/terminal"
SNL=$(realpath "$target/terminal/debug/snl") npm --prefix web test
