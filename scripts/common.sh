# shellcheck shell=bash
# What the scripts share: the project's folder, system packages and Rust. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Tools and build products that outlive the checkout.
# shellcheck disable=SC2034
cache=${XDG_CACHE_HOME:-$HOME/.cache}/snakes-and-ladders

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

have() { command -v "$1" >/dev/null; }

as_root() {
  if [[ $EUID == 0 ]]; then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    fail "there is no sudo here; run this as root, then try again: $*"
  fi
}

# Prints a key of the game's package, from Cargo.toml.
manifest() { sed -n "s/^$1 = \"\(.*\)\".*/\1/p" "$root/Cargo.toml" | head -n 1; }

package_manager() {
  local manager
  for manager in apt-get dnf pacman; do
    if have $manager; then
      echo $manager
      return
    fi
  done
}

is_installed() {
  case $(package_manager) in
    apt-get) dpkg-query --show --showformat='${db:Status-Status}\n' "$1" | grep -qx installed ;;
    dnf) rpm --query --whatprovides "$1" ;;
    pacman) pacman --deptest "$1" ;;
  esac >/dev/null 2>&1
}

# Installs those of the named system packages that are missing, saying which first.
install_packages() {
  local package missing=()
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  [[ ${#missing[@]} != 0 ]] || return 0
  say "Installing these system packages: ${missing[*]}"
  case $(package_manager) in
    apt-get)
      # One unreachable source must not stop the others from being used.
      as_root apt-get update || true
      as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install --yes --no-install-recommends "${missing[@]}"
      ;;
    dnf) as_root dnf install --assumeyes "${missing[@]}" ;;
    pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
    *) fail "no apt, dnf or pacman to install them with" ;;
  esac >&2
}

# On Linux, installs what is needed to `play`, or to play and `test`.
prepare_system() {
  [[ $OSTYPE == linux* ]] || return 0
  local play test
  case $(package_manager) in
    apt-get)
      play=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
        libfontconfig-dev libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1
        libxi6 libxrandr2)
      test=(xvfb xdotool xclip x11-xkb-utils fonts-noto-core imagemagick)
      ;;
    dnf)
      play=(gcc pkgconf-pkg-config alsa-lib-devel systemd-devel wayland-devel libxkbcommon-devel
        fontconfig-devel vulkan-loader mesa-vulkan-drivers libxkbcommon-x11 libX11-xcb libXcursor
        libXi libXrandr)
      test=(xorg-x11-server-Xvfb xdotool xclip setxkbmap google-noto-sans-fonts ImageMagick)
      ;;
    pacman)
      # Arch has a Vulkan driver for each make of graphics card, so that one is left to the player.
      play=(gcc pkgconf alsa-lib systemd-libs wayland libxkbcommon fontconfig vulkan-icd-loader
        libxkbcommon-x11 libxcursor libxi libxrandr)
      test=(xorg-server-xvfb xdotool xclip xorg-setxkbmap noto-fonts imagemagick vulkan-swrast)
      ;;
    *)
      say "There is no apt, dnf or pacman here. If the build fails, install a C compiler, pkg-config"
      say "and the development files of ALSA, udev, Wayland, xkbcommon and fontconfig."
      return
      ;;
  esac
  case $1 in
    play) install_packages "${play[@]}" ;;
    test) install_packages "${play[@]}" "${test[@]}" ;;
  esac
}

require_rust() {
  local needed found
  needed=$(manifest rust-version)
  # A shell that was open while rustup was installed does not have it on its path yet.
  have cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  if ! have cargo || ! found=$(rustc --version | cut -d ' ' -f 2); then
    fail "Rust $needed or later is needed: install it from https://rustup.rs"
  fi
  printf '%s\n' "$needed" "$found" | sort -C -V ||
    fail "Rust $needed or later is needed, and this is $found: run 'rustup update'"
}

# The tools of web/package.json.
require_web_tools() {
  have npm || install_packages npm
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    npm --prefix "$root/web" ci --no-audit --no-fund >&2
}

# from_conda_forge PROGRAM PACKAGE: puts a program that Debian lacks on the path, if it can.
from_conda_forge() {
  PATH=$cache/$2/bin:$PATH
  if ! have "$1" && have micromamba; then
    say "Installing $2 in $cache"
    micromamba create --quiet --yes --prefix "$cache/$2" --channel conda-forge "$2" >&2
  fi
  have "$1"
}

require_clippy() { cargo clippy --version >/dev/null 2>&1 || rustup component add clippy; }

# Whether the standard library for a target is installed, or could be.
add_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1"
}

# Prints the folder of the standard library's source: Rust's own, or else conda-forge's.
std_source() {
  local library=lib/rustlib/src/rust/library prefix release
  prefix=$(rustc --print sysroot)
  if [[ ! -d $prefix/$library ]]; then
    release=$(rustc --version | cut -d ' ' -f 2)
    prefix=$cache/rust-src-$release
    if [[ ! -d $prefix/$library ]]; then
      have micromamba || return
      say "Installing rust-src $release in $prefix"
      micromamba create --quiet --yes --no-deps --prefix "$prefix" --channel conda-forge \
        "rust-src==$release" >&2 || return
    fi
  fi
  echo "$prefix/$library"
}

# cargo_for_target COMMAND TARGET ARGUMENT...: where rustup cannot supply the target's standard
# library, builds that too.
cargo_for_target() {
  # A folder of its own keeps RUSTC_BOOTSTRAP from making the native build look stale.
  local options=(--locked --target-dir "${CARGO_TARGET_DIR:-$root/target}/cross" --target "${@:2}")
  local library
  if add_target "$2"; then
    cargo "$1" "${options[@]}"
  else
    library=$(std_source) ||
      fail "Rust has neither the target $2 nor rust-src, and micromamba could not supply that"
    say "Building the standard library for $2 from source"
    # Cargo has no other way to be told of a source that lies outside the toolchain.
    __CARGO_TESTS_ONLY_SRC_ROOT=$library RUSTC_BOOTSTRAP=1 \
      cargo "$1" -Zbuild-std=std,panic_abort "${options[@]}"
  fi
}
