# Turns the cues that camera.sh notes into ASS subtitles: the captions, the pointer and its clicks.
# A cue is a line of the time of day, its kind and its details, parted by tabs.

BEGIN {
  FS = "\t"
  # Colours are blue, green, red.
  NIGHT = "&H1C2610&"; CREAM = "&HECFAFF&"; GOLD = "&H29C6FF&"; BLUE = "&HB82F2B&"
  ARROW = "m 0 0 l 0 34 8 27 14 40 20 37 14 25 25 25"
  RING = "m 30 0 b 47 0 60 13 60 30 b 60 47 47 60 30 60 b 13 60 0 47 0 30 b 0 13 13 0 30 0"
  KEY = "m 10 0 l 110 0 b 116 0 120 4 120 10 l 120 30 b 120 36 116 40 110 40 " \
    "l 10 40 b 4 40 0 36 0 30 l 0 10 b 0 4 4 0 10 0"
  # The pointer's tip is this far below and right of a control's centre, clear of a short label.
  NUDGE = 8
  middle = height - band / 2
  x = 0.6 * width; y = 0.45 * height

  print "[Script Info]\nScriptType: v4.00+\nYCbCr Matrix: None\nScaledBorderAndShadow: yes"
  print "PlayResX: " width "\nPlayResY: " height
  print "[V4+ Styles]\nFormat: Name, Fontname, Fontsize, PrimaryColour, Outline, Shadow, Alignment"
  print "Style: Default,Fredoka SemiBold,38," CREAM ",0,0,5"
  print "[Events]\nFormat: Layer, Start, End, Style, Text"
}

function clock(seconds) { return sprintf("0:%02d:%05.2f", int(seconds / 60), seconds % 60) }

function show(layer, from, to, tags, text) {
  print "Dialogue: " layer "," clock(from) "," clock(to) ",Default,{" tags "}" text
}

function at(x, y) { return sprintf("\\pos(%.1f,%.1f)", x, y) }

function fill(layer, from, to, top, bottom, colour) {
  show(layer, from, to, "\\an7\\p1\\c" colour at(0, top),
    "m 0 0 l " width " 0 " width " " (bottom - top) " 0 " (bottom - top))
}

function point_until(time) {
  if (time <= pointed) return
  show(3, pointed, time,
    "\\an7\\p1\\c&HFFFFFF&\\bord2.2\\3c&H101010&\\shad2\\4c&H000000&\\4a&HA0&" at(x, y), ARROW)
  pointed = time
}

function glide(to_x, to_y, seconds,    from_x, from_y, steps, step, part) {
  point_until(now)
  from_x = x; from_y = y; steps = int(2 * fps * seconds)
  for (step = 1; step <= steps; step++) {
    part = (1 - cos(3.14159265 * step / steps)) / 2
    x = from_x + part * (to_x - from_x); y = from_y + part * (to_y - from_y)
    point_until(now + seconds * step / steps)
  }
}

function end_caption() {
  if (caption != "") show(2, captioned, now, "\\fad(150,120)" at(width / 2, middle), caption)
}

$2 == "begin" { began = $1 }
{ now = ($1 - began) * scale }

$2 == "caption" {
  end_caption()
  caption = ""; captioned = now
  # Words between stars are gold.
  count = split($3, pieces, "*")
  for (i = 1; i <= count; i++) caption = caption "{\\c" (i % 2 ? CREAM : GOLD) "}" pieces[i]
}

$2 == "glide" { glide($3 + NUDGE, $4 + NUDGE, $5) }

$2 == "click" {
  show(2, now, now + 0.45, "\\p1\\1a&HFF&\\bord4\\3c" BLUE "\\fscx25\\fscy25" \
    "\\t(0,450,0.5,\\fscx115\\fscy115)\\fad(0,280)" at(x, y), RING)
}

$2 == "key" {
  show(2, now, now + 0.9, "\\p1\\fad(0,250)\\c" GOLD at(width - 76, middle), KEY)
  show(3, now, now + 0.9, "\\fs30\\fad(0,250)\\c" NIGHT at(width - 76, middle), $3)
}

$2 == "card" { carded = now; title = $3; subtitle = $4 }

$2 == "end" {
  end_caption()
  last = now + 1
  point_until(last)
  fill(0, 0, last, height - band, height, NIGHT)
  fill(1, 0, last, height - band, height - band + 3, GOLD)
  if (title != "") {
    fill(4, carded, last, 0, height, NIGHT)
    show(5, carded, last, "\\fs120\\fad(300,0)\\c" GOLD at(width / 2, height / 2 - 45), title)
    show(5, carded, last, "\\fs44\\fad(300,0)" at(width / 2, height / 2 + 55), subtitle)
  }
}
