# shellcheck shell=bash disable=SC2034
# A minimal Debian to try things in. Sourced after trial.sh.

: "${work:?}" "${cache:?}"
[[ $EUID == 0 ]] || fail "making a Debian root needs root"
install_packages debootstrap

debian=$work/debian
# Put before a command, runs it there. The mounts exist only for the command, so that nothing is
# left mounted when the root is deleted.
# shellcheck disable=SC2016
inside=(unshare --mount sh -c
  'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$debian"
  env --ignore-environment PATH=/usr/sbin:/usr/bin:/sbin:/bin:/usr/games)

make_debian_root() {
  local clean=$cache/debian-root
  if [[ ! -d $clean ]]; then
    say "Making a minimal Debian root in $clean"
    rm -rf "$clean.part"
    mkdir -p "$cache"
    unshare --mount debootstrap --variant=minbase bookworm "$clean.part" >"$work/debootstrap.log"
    mv "$clean.part" "$clean"
  fi
  cp -a "$clean" "$debian"
}
