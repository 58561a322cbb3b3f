// The sequence diagram of one roll.

#import "uml.typ": *

#let (player, controls, turn, session, game, store, playback, shown, views) = (
  4, 20, 38, 63, 85, 103, 121, 142, 161,
)
#let foot = 165

#let lifeline(x, title, fill) = {
  edge((x, 12), (x, foot), head: none, stroke: (..dashes, paint: luma(140)))
  cell(x - 8.3, 3, 16.6, 9, title, fill: fill)
}
#let object(x, name, fill: pale-green) = lifeline(x, strong[:#name], fill)
#let systems(x, name) = lifeline(x, [#text(7.5pt)[«systems»] \ *#name*], pale-yellow)
#let busy(x, from, to) = cell(x - 1, from, 2, to - from, none, fill: white)
#let words(x, y, body, fill: white) = at(x, y - 3.5, box(fill: fill, outset: (x: 0.5mm, y: 0.7mm), body))

#let message(from, to, y, body, fill: white, ..style) = {
  let way = if to > from { 1 } else { -1 }
  words(calc.min(from, to) + 3.5, y, body, fill: fill)
  edge((from + way, y), (to - way, y), ..style)
}
#let call = message.with(head: "solid")
#let reply = message.with(stroke: dashes)
#let itself(x, y, body, fill: white) = {
  edge((x + 1, y), (x + 5, y), (x + 5, y + 3), (x + 1, y + 3), head: "solid")
  words(x + 6.5, y + 4, body, fill: fill)
}
#let invariant(from, to, y, body) = {
  cell(from - 6, y, to - from + 12, 4.6, body, radius: 2.3mm, fill: luma(242))
}
#let fragment(kind, guard, x, y, width, height) = {
  cell(x, y, width, height, none)
  let tab = ((x, y), (x + 9, y), (x + 9, y + 3), (x + 7.5, y + 4.5), (x, y + 4.5))
  place(polygon(fill: white, stroke: pen, ..millimetres(tab)))
  at(x + 1.3, y + 1.1, strong(kind))
  words(x + 11, y + 4.7)[\[#guard\]]
}

#diagram(foot, {
  cell(session - 2.5, 34, store - session + 7.5, 36, none, fill: pale-blue, stroke: none, radius: 2mm)
  actor([Player], player, 5)
  edge((player, 15), (player, foot), head: none, stroke: (..dashes, paint: luma(140)))
  for (x, name) in ((controls, "controls"), (turn, "turn_order"), (views, "views")) { systems(x, name) }
  for (x, name) in ((session, "Session"), (game, "Game"), (store, "Store")) { object(x, name) }
  for (x, name) in ((playback, "Playback"), (shown, "Shown")) { object(x, name, fill: pale-yellow) }

  invariant(controls, views, 15, `Waiting`)
  busy(controls, 25, 34)
  message(player, controls, 25, `Activate`)
  words(controls + 3.5, 26)[\[no press in the last 400 ms\]]
  busy(turn, 32, 38)
  call(controls, turn, 32, `Act`)
  busy(session, 36, 68)
  message(turn, session, 36)[`act(request)`]
  itself(session, 38, fill: pale-blue)[checks `seen` = _n_, and the seat]
  busy(game, 47, 53)
  call(session, game, 47, fill: pale-blue, `roll()`)
  reply(game, session, 53, fill: pale-blue, `Moved(made)`)
  busy(store, 59, 65)
  call(session, store, 59, fill: pale-blue, `save_game(state)`)
  reply(store, session, 65, fill: pale-blue)[it is on the disk]
  busy(turn, 68, 78)
  reply(session, turn, 68)[two events]
  call(turn, playback, 76)[`Happened`: _n_ + 1 is `Moved`, and _n_ + 2 is `Awaiting` or `Won`]
  busy(playback, 76, 80)

  invariant(controls, views, 82)[`Rolling`, then `Moving`]
  fragment("loop", [each `Beat`], 88, 90.5, 82, 34)
  busy(playback, 88.5, 133)
  call(playback, shown, 96, `Beat::begin`)
  busy(views, 102, 105)
  call(playback, views, 102)[`BeatBegan` starts a tween]
  itself(playback, 106)[counts down]
  call(playback, shown, 116, `Beat::end`)
  busy(views, 118, 123)
  call(views, shown, 121)[read]
  call(playback, shown, 131)[`seen` = _n_ + 1]

  fragment("alt", [`Awaiting`], 0, 135, 170, 29)
  invariant(controls, views, 141, `Waiting`)
  busy(views, 148, 153)
  message(views, player, 151.5)[“Blue's turn”; the next request has `seen` = _n_ + 2]
  edge((0, 155), (170, 155), head: none, stroke: dashes)
  words(5.5, 161.8)[\[`Won`\]]
  invariant(controls, views, 157.2)[`Over`, and then `GameState::Won`]
})
