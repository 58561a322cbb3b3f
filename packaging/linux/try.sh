# shellcheck shell=bash
# Linux: validates the .deb, then installs, plays and removes it in a clean Debian root.

: "${name:?}" "${version:?}" "${dist:?}" "${work:?}" "${root:?}"
source "$root/packaging/debian-root.sh"
install_packages appstream desktop-file-utils lintian weston

deb=$dist/${name}_${version}_$(dpkg --print-architecture).deb
folder=$name-$version-linux-$(uname -m)
check_download linux "$dist/$folder.tar.xz"
check_download linux "$deb"

dpkg-deb --extract "$deb" "$work/unpacked"
share=$work/unpacked/usr/share
check "lintian has no warning" lintian --allow-root --fail-on error,warning "$deb"
check "the desktop entry is valid" desktop-file-validate "$share"/applications/*
check "the AppStream data is valid" appstreamcli validate --no-net "$share"/metainfo/*

make_debian_root
player=("${inside[@]}" HOME=/home/player XDG_RUNTIME_DIR=/home/player/run
  setpriv --reuid 1000 --regid 1000 --clear-groups env --chdir /tmp)
in_apt() { "${inside[@]}" DEBIAN_FRONTEND=noninteractive apt-get --yes "$@" >>"$work/apt.log"; }

cp "$deb" "$debian/tmp/game.deb"
in_apt update
check "the .deb installs" in_apt install --no-install-recommends /tmp/game.deb
"${inside[@]}" useradd --create-home --uid 1000 player
"${player[@]}" mkdir --mode 700 /home/player/run
tar --extract --file "$dist/$folder.tar.xz" -C "$debian/opt"

play_in_terminal deb "${player[@]}" snl
serve_site deb "${player[@]}" snl
serve_site archive "${player[@]}" "/opt/$folder/snl"
start_x11
play_in_window deb-x11 "${player[@]}" DISPLAY="$DISPLAY" "$name"
play_in_terminal archive "${player[@]}" "/opt/$folder/snl"
play_in_window archive-x11 "${player[@]}" DISPLAY="$DISPLAY" "/opt/$folder/$name"

export XDG_RUNTIME_DIR=$debian/home/player/run WAYLAND_DISPLAY=wayland-trial
background weston --backend=headless-backend.so --use-pixman --width=1400 --height=900 --debug \
  --no-config --idle-time=0 --socket=$WAYLAND_DISPLAY --log="$work/weston.log"
eventually test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
chown 1000 "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
capture() { env --chdir "$work" weston-screenshooter && mv "$work"/wayland-screenshot*.png "$1"; }
play_in_window deb-wayland "${player[@]}" WAYLAND_DISPLAY=$WAYLAND_DISPLAY "$name"

start_saved_game "${player[@]}" snl
check "the .deb is removed" in_apt purge "$name"
check "its programs are gone" test ! -e "$debian/usr/games/$name" -a ! -e "$debian/usr/games/snl"
check "the saved game outlives it" resumes_saved_game "${player[@]}" "/opt/$folder/snl"
