// The sequence diagram of one roll in a room.

#import "uml.typ": *

#let (player, screens, playback, client, remote) = (5, 19, 36.5, 53, 69.5)
#let (open, room, session, file, others) = (93, 109.5, 126, 142.5, 162)
#let foot = 163

#let lifeline(x, title, fill) = {
  edge((x, 16), (x, foot), head: none, stroke: (..dashes, paint: luma(140)))
  cell(x - 7.8, 7, 15.6, 9, title, fill: fill)
}
#let object(x, name, fill: pale-green) = lifeline(x, strong[:#name], fill)
#let busy(x, from, to) = cell(x - 1, from, 2, to - from, none, fill: white)
#let words(x, y, body, fill: paper) = at(x, y - 3.6, box(fill: fill, outset: (x: 0.4mm, y: 0.7mm), body))

#let message(from, to, y, body, ..style) = {
  let way = if to > from { 1 } else { -1 }
  words(calc.min(from, to) + 2.3, y, body)
  edge((from + way, y), (to - way, y), ..style)
}
#let call = message.with(head: "solid")
#let reply = message.with(stroke: dashes)
#let itself(x, y, body) = {
  edge((x + 1, y), (x + 5, y), (x + 5, y + 3), (x + 1, y + 3), head: "solid")
  words(x + 6.5, y + 4.2, body)
}
#let invariant(y, body) = cell(screens - 6, y, remote - screens + 12, 4.6, body, radius: 2.3mm, fill: luma(232))
#let fragment(kind, guard, x, y, width, height) = {
  cell(x, y, width, height, none)
  let tab = ((x, y), (x + 9, y), (x + 9, y + 3), (x + 7.5, y + 4.5), (x, y + 4.5))
  place(polygon(fill: white, stroke: pen, ..millimetres(tab)))
  at(x + 1.3, y + 1.1, strong(kind))
  words(x + 27.5, y + 5)[\[#guard\]]
}
// A message on a socket.
#let sent(from, to, y, body) = {
  let way = if to > from { 1 } else { -1 }
  words(calc.min(from, to) + 3.3, y, body, fill: none)
  edge((from + way, y), (to - way, y), stroke: 1.1pt + green)
}

#diagram(foot, {
  zone([The player's device], 0, 0, 79, foot)
  zone([The server], 83.5, 0, 68.5, foot)
  actor([Player], player, 9)
  edge((player, 19), (player, foot), head: none, stroke: (..dashes, paint: luma(140)))
  lifeline(screens, [#text(7.5pt)[«systems»] \ *screens*], pale-yellow)
  for (x, name) in ((playback, "Playback"), (client, [Game\ Client])) { object(x, name, fill: pale-yellow) }
  let objects = (remote, open, room, session, file).zip(([Remote\ Host], [Open\ Room], "Room", "Session", "RoomFile"))
  for (x, name) in objects { object(x, name) }
  lifeline(others, strong[Other \ devices], white)

  invariant(19)[`Waiting`, with `seen` = _n_]
  busy(screens, 30, 35)
  message(player, screens, 30)[press]
  busy(client, 33, 39)
  call(screens, client, 33, `SendRequest`)
  busy(remote, 37, 43)
  call(client, remote, 37, `send(…)`)
  busy(open, 41, 93)
  sent(remote, open, 41, `Act(request)`)
  busy(room, 45, 72)
  call(open, room, 45, `handle(…)`)
  itself(room, 47)[checks _n_ and the seat]
  busy(session, 56, 68)
  call(room, session, 56, `act(…)`)
  itself(session, 58)[rolls]
  reply(session, room, 68)[events]
  reply(room, open, 72, `Change`)
  busy(file, 78, 84)
  call(open, file, 78, `add(step)`)
  reply(file, open, 84)[it is on the disk]
  busy(remote, 90, 103)
  sent(open, remote, 90, `Events`)
  busy(others, 91.5, 100)
  sent(open, others, 91.5)[the same]

  message(remote, client, 95)[wakes]
  busy(client, 95, 110)
  call(client, remote, 101, `receive`)
  busy(playback, 108, 153)
  call(client, playback, 108, `Happened`)
  cell(open - 5, 104, file - open + 10, 16, fill: white, stroke: 0.6pt + grey)[
    Event _n_ + 1 is `Moved`, and _n_ + 2 is `Awaiting`. \
    After a win, `Won` and `Over` follow `Moved`. \
    Each device shows them at its own pace.
  ]

  invariant(112.5)[`Rolling`, then `Moving`]
  fragment("loop", [each `Beat`], 12, 119.5, 65, 26)
  busy(screens, 130, 134)
  call(playback, screens, 130, `BeatBegan`)
  itself(playback, 132)[counts down]
  itself(playback, 139)[its end changes `Shown`]
  itself(playback, 148)[`seen` = _n_ + 2]
  invariant(155.5)[`Waiting`, for the next player]
})
