# shellcheck shell=bash
# Films the window while its clock runs slow, then retimes the footage. Sourced, not run.
#
# Every time here is in seconds of the finished film. Each click, key and caption is noted as a cue,
# from which overlay.awk draws the pointer and the band of captions.

source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

width=1280 height=800 band=64 fps=30
# shellcheck disable=SC2034
window_size=${width}x$((height - band))
# How fast the game's clock runs.
rate=0.33

# calculate EXPRESSION
calculate() { awk "BEGIN { printf \"%.3f\", ($1) }"; }

holds() { awk "BEGIN { exit !($1) }"; }

pause() { sleep "$(calculate "$1 / $rate")"; }

# cue KIND [DETAIL...]
cue() {
  local IFS=$'\t'
  echo "$EPOCHREALTIME$IFS$*" >>"$work/cues"
}

caption() {
  cue caption "$1"
  say "$1"
}

start_camera() {
  # Lossless and barely compressed, to leave the processor to the game. Frames keep the time of day.
  ffmpeg -nostdin -loglevel error -f x11grab -draw_mouse 0 -framerate "$(calculate "$fps * $rate")" \
    -video_size "$window_size" -i "$DISPLAY" -copyts -fps_mode passthrough -enc_time_base 1:1000 \
    -c:v libx264rgb -preset ultrafast -qp 0 -threads 1 -flush_packets 1 "$work/footage.nut" &
  camera=$!
  wait_until test -s "$work/footage.nut"
  cue begin
}

stop_camera() {
  cue end
  pause 0.2
  stop "$camera"
}

# Only the drawn pointer glides: the real one would make the game draw every step of the way.
point_at() {
  local place
  place=$(place_of "$1")
  [[ $place != "${pointing:-}" ]] || return 0
  pointing=$place
  cue glide "${place% *}" "${place#* }" 0.55
  pause 0.47
  act mousemove "${place% *}" "${place#* }"
  pause 0.18
}

press() {
  point_at "$1"
  cue click
  act mousedown 1
  pause 0.08
  act mouseup 1
}

# press_key KEYSYM LABEL
press_key() {
  cue key "$2"
  act key "$1"
}

type_text() { act type --delay "$(printf %.0f "$(calculate "240 / $rate")")" "$1"; }

time_of() { awk -F '\t' -v kind="$1" '$2 == kind { print $1; exit }' "$work/cues"; }

# seconds_between CUE CUE, as filmed.
seconds_between() { calculate "($(time_of "$2") - $(time_of "$1")) * $rate"; }

# retimed FROM_CUE TO_CUE SCALE: prints the filters that cut out a part and multiply its times by SCALE.
retimed() {
  local from
  from=$(time_of "$1")
  echo "trim=start=$from:end=$(time_of "$2"),settb=AVTB,setpts=(PTS-$from/TB)*$3"
}

# make_video FILE SPEED
make_video() {
  local scale
  scale=$(calculate "$rate / $2")
  awk -v scale="$scale" -v width=$width -v height=$height -v band=$band -v fps=$fps \
    -f "$root/scripts/overlay.awk" "$work/cues" >"$work/overlay.ass"
  # Beside the overlay, so that no path has to be escaped for a filter.
  mkdir -p "$work/fonts"
  cp "$font" "$work/fonts"
  local filters=(
    "$(retimed begin end "$scale")" "fps=$fps:start_time=0" "pad=$width:$height"
    ass=overlay.ass:fontsdir=fonts scale=out_color_matrix=bt709 format=yuv420p
  )
  local IFS=,
  (cd "$work" && ffmpeg -nostdin -loglevel error -y -copyts -i footage.nut -vf "${filters[*]}" \
    -c:v libx264 -preset veryfast -tune animation -crf 22 -g $((10 * fps)) \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart "$1")
}

# make_gif FILE FROM_CUE TO_CUE SPEED
make_gif() {
  local picture
  picture="$(retimed "$2" "$3" "$(calculate "$rate / $4")"),fps=25:start_time=0,scale=1024:-1:flags=lanczos"
  ffmpeg -nostdin -loglevel error -y -copyts -i "$work/footage.nut" -filter_complex \
    "$picture,split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle" \
    -loop 0 "$1"
}

length_of() { ffprobe -loglevel error -show_entries format=duration -of csv=p=0 "$1"; }

# check FILE SHORTEST LONGEST MEGABYTES
check() {
  local seconds megabytes
  seconds=$(calculate "$(length_of "$1")")
  megabytes=$(calculate "$(stat --format %s "$1") / 1e6")
  say "${1##*/}: $seconds s, $megabytes MB"
  holds "$seconds >= $2 && $seconds <= $3" || fail "${1##*/} must last from $2 to $3 seconds"
  holds "$megabytes < $4" || fail "${1##*/} must be under $4 MB"
}
