# shellcheck shell=bash disable=SC2034
# A fresh Wine, which stands in for Windows on Debian. Sourced by try.sh.

: "${work:?}"
install_packages binutils gcc-mingw-w64-x86-64 icoutils p7zip-full wine wine64

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
# Wine cannot do Direct3D 12 on a software driver.
export WGPU_BACKEND=vulkan
start_x11
wineboot --init 2>/dev/null
system=$WINEPREFIX/drive_c/windows/system32
[[ -e $system/bcryptprimitives.dll ]] ||
  x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" packaging/windows/bcryptprimitives.c
# Xvfb's display mode has no refresh rate, which winit insists on; Wine's own desktop has one.
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1400x900 >/dev/null
wineserver --wait

user=$WINEPREFIX/drive_c/users/$(id -un)
