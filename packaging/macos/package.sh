# shellcheck shell=bash
# macOS: a universal app in a disk image, signed and notarised if docs/releasing.md's variables are set.

: "${name:?}" "${version:?}" "${title:?}" "${target:?}" "${work:?}"
triples=(aarch64-apple-darwin x86_64-apple-darwin)
# Info.plist says the same.
export MACOSX_DEPLOYMENT_TARGET=11.0

build_programs() {
  [[ $OSTYPE == darwin* ]] || fail "the macOS package can only be built on macOS"
  local triple program
  for triple in "${triples[@]}"; do
    cross_cargo build "$triple"
  done
  for program in "$name" snl; do
    lipo -create -output "$1/$program" "$target/cross/"*-apple-darwin"/release/$program"
  done
}

# lay_out_app PROGRAMS APP
lay_out_app() {
  mkdir -p "$2/Contents/MacOS" "$2/Contents/Resources"
  cp "$1/$name" "$1/snl" "$2/Contents/MacOS"
  fill_in packaging/macos/Info.plist >"$2/Contents/Info.plist"
  cp packaging/macos/icon.icns "$2/Contents/Resources"
  copy_documents "$2/Contents/Resources" "${triples[@]}"
  copy_site "$2/Contents/Resources/web"
}

make_packages() {
  local app=$work/image/$title.app image=$2/$name-$version-macos-universal.dmg
  lay_out_app "$1" "$app"
  ln -s /Applications "$work/image/Applications"

  [[ -z ${APPLE_CERTIFICATE-} ]] || import_certificate
  sign "$app/Contents/MacOS/snl"
  sign "$app"
  codesign --verify --deep --strict "$app"
  retry_hdiutil create -ov -volname "$title" -srcfolder "$work/image" -fs HFS+ -format ULFO "$image"
  [[ -z ${APPLE_SIGNING_IDENTITY-} ]] || sign "$image"
  [[ -z ${APPLE_ID-} ]] || notarise "$image"
}

# Runs hdiutil up to five times, because on GitHub's runners it fails now and then with "Resource busy".
retry_hdiutil() {
  local pause
  for pause in 2 5 15 30; do
    hdiutil "$@" && return
    say "hdiutil $1 failed; trying again in $pause seconds"
    sleep $pause
  done
  hdiutil "$@"
}

sign() {
  if [[ -n ${APPLE_SIGNING_IDENTITY-} ]]; then
    codesign --force --options runtime --timestamp --sign "$APPLE_SIGNING_IDENTITY" "$1"
  else
    codesign --force --sign - "$1"
  fi
}

# Puts the certificate in a keychain that lasts as long as this script.
import_certificate() {
  local password
  keychain=$work/signing.keychain-db
  password=$(uuidgen)
  security create-keychain -p "$password" "$keychain"
  trap 'security delete-keychain "$keychain"; rm -rf "$work"' EXIT
  security unlock-keychain -p "$password" "$keychain"
  base64 --decode <<<"$APPLE_CERTIFICATE" >"$work/certificate.p12"
  security import "$work/certificate.p12" -k "$keychain" -P "${APPLE_CERTIFICATE_PASSWORD-}" \
    -T /usr/bin/codesign
  security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
  security list-keychains -d user | xargs security list-keychains -d user -s "$keychain"
}

notarise() {
  xcrun notarytool submit "$1" --wait \
    --apple-id "$APPLE_ID" --password "${APPLE_PASSWORD:?}" --team-id "${APPLE_TEAM_ID:?}"
  # This fails if Apple refused the image.
  xcrun stapler staple "$1"
}
