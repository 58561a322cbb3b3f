// The sequence diagram of one roll.

#import "uml.typ": *

#let (player, controls, turn, session, game, store, beats, shown, counters) = (
  4, 22, 41, 63, 85, 104, 123, 142, 161,
)
#let foot = 160

#let lifeline(x, title, fill) = {
  edge((x, 12), (x, foot), head: none, stroke: (..dashes, paint: luma(140)))
  cell(x - 8.3, 3, 16.6, 9, title, fill: fill)
}
#let object(x, name) = lifeline(x, strong[:#name], pale-green)
#let systems(x, name) = lifeline(x, [#text(7.5pt)[«systems»] \ *#name*], pale-yellow)
#let busy(x, from, to) = cell(x - 1, from, 2, to - from, none, fill: white)
#let words(x, y, body) = at(x, y - 3.5, box(fill: white, outset: (x: 0.5mm, y: 0.7mm), body))

#let message(from, to, y, body, ..style) = {
  let way = if to > from { 1 } else { -1 }
  words(calc.min(from, to) + 3.5, y, body)
  edge((from + way, y), (to - way, y), ..style)
}
#let call = message.with(head: "solid")
#let reply = message.with(stroke: dashes)
#let itself(x, y, body) = {
  edge((x + 1, y), (x + 5, y), (x + 5, y + 3), (x + 1, y + 3), head: "solid")
  words(x + 6.5, y + 4, body)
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
  actor([Player], player, 5)
  edge((player, 15), (player, foot), head: none, stroke: (..dashes, paint: luma(140)))
  for (x, name) in ((controls, "controls"), (turn, "turn"), (beats, "beats"), (counters, "counters")) {
    systems(x, name)
  }
  for (x, name) in ((session, "Session"), (game, "Game"), (store, "Store"), (shown, "Shown")) {
    object(x, name)
  }

  invariant(controls, counters, 15, `Turn::Waiting`)
  busy(controls, 25, 66)
  message(player, controls, 25, `Activate`)
  words(controls + 3.5, 26)[\[a person's roll, and no press in the last 400 ms\]]
  busy(turn, 31, 65)
  call(controls, turn, 31, `roll()`)
  busy(session, 33, 58)
  call(turn, session, 33, `roll()`)
  busy(game, 35, 44)
  call(session, game, 35, `roll()`)
  itself(game, 37, `roll_dice, step`)
  reply(game, session, 44, `Moved(made)`)
  busy(store, 50, 56)
  call(session, store, 50, `save_game(state)`)
  reply(store, session, 56)[it is on the disk]
  reply(session, turn, 58, `Moved(made)`)
  itself(turn, 61, `unshown = Some(made)`)

  invariant(controls, counters, 68, `Turn::Rolling`)
  busy(turn, 75, 84)
  call(turn, shown, 78)[`show_throw` sets `dice`; the die tumbles]
  itself(turn, 80, `land_dice`)

  invariant(controls, counters, 86, `Turn::Moving`)
  busy(beats, 92.5, 124)
  itself(beats, 93.5, `write_script`)
  fragment("loop", [for each `Beat`], 88, 99, 82, 18)
  busy(counters, 105, 111)
  message(beats, counters, 105, [`BeatBegan` starts a tween])
  call(beats, shown, 114)[sets `positions`]
  itself(beats, 119.5, `pass_turn`)

  fragment("alt", [`made.next` is a player], 0, 126, 170, 32)
  invariant(controls, counters, 131.5, `Turn::Waiting`)
  busy(turn, 138, 146)
  call(turn, shown, 141.5)[`begin_turn` sets `player`]
  message(turn, player, 145)[“Blue's turn”]
  edge((0, 148), (170, 148), head: none, stroke: dashes)
  words(6, 153)[\[else\]]
  invariant(controls, counters, 151, `GameState::Won`)
})
