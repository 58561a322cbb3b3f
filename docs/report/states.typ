// The state machine: GameState, and the Turn that is shown within Playing.

#import "uml.typ": *

#let setup = state("Setup", 20, 0, fill: pale-green)
#let editing = state("Editing", 64, 9, fill: pale-green)
#let teaching = state("Teaching", 64, -14, fill: pale-green)
#let won = state("Won", 124, 0, fill: pale-green)
#let starting = state("Starting", 12, 42)
#let waiting = state("Waiting", 70, 42)
#let rolling = state("Rolling", 70, 66)
#let choosing = state("Choosing", 70, 90)
#let moving = state("Moving", 124, 66)
#let helping = state([Counting, \ Answering], 140, 90)
#let over = state("Over", 139, 42)

#diagram(119, at(0, 14, box(width: 170mm, height: 105mm, {
  cell(0, 29, 170, 76, none, radius: 3mm)
  cell(0, 29, 170, 7, strong[Playing], radius: (top: 3mm), fill: pale-green)
  for shape in (setup, editing, teaching, won) { shape.body }
  for shape in (starting, waiting, rolling, choosing, moving, helping, over) { shape.body }

  dot(6, 5, 1.6, fill: ink)
  edge((6, 5), west(setup, 5))
  edge(south(setup, 26), (26, 29))
  note(26, 19, side: "left")[Start game, \ Continue]
  edge((40, 29), south(setup, 40))
  note(40, 19, side: "right")[New game]
  edge((94, 29), (94, 25), (104, 25), (104, 29))
  note(94, 25, side: "left")[Restart]
  edge(east(setup, 6), (77, 6), north(editing, 77))
  note(77, 6, side: "right")[Make a board]
  edge(west(editing, 14), (44, 14), south(setup, 44))
  note(55, 14)[Done]
  edge(north(setup, 26), (26, -12), west(teaching, -12))
  note(26, -7, side: "left")[Start class]
  edge(west(teaching, -6), (40, -6), north(setup, 40))
  note(52, -6)[class is left]
  edge(west(won, 2), east(setup, 2))
  note(106, 2)[Change players, New game]
  edge(south(won, 130), (130, 29))
  note(130, 19, side: "left")[Play again, \ Keep playing]
  edge(north(over, 144), south(won, 144))
  note(144, 19, side: "right")[`Over` is shown]
  edge(east(won, 5), (164.6, 5))
  note(157, 5)[Quit]
  dot(167, 5, 2.4, stroke: pen)
  dot(167, 5, 1.5, fill: ink)

  dot(4.5, 47, 1.6, fill: ink)
  edge((4.5, 47), west(starting, 47))
  edge(east(starting, 47), west(waiting, 47))
  note(54, 47)[alert ends \ \[no choice is open\]]
  edge(south(starting, 25), (25, 95), west(choosing, 95))
  note(47, 95)[alert ends \ \[resumed with a choice open\]]
  edge(south(waiting, 83), north(rolling, 83))
  note(83, 59, side: "left")[a roll arrives]
  edge(south(rolling, 83), north(choosing, 83))
  note(83, 83, side: "right")[die lands \[a choice\]]
  edge(east(rolling, 71), west(moving, 71))
  note(110, 71)[die lands \ \[no choice\]]
  edge(east(choosing, 95), (128, 95), south(moving, 128))
  note(112, 95)[a move arrives]
  edge(south(moving, 144), north(helping, 144))
  note(144, 83, side: "left")[waits for \ its player]
  edge(north(helping, 158), (158, 71), east(moving, 71))
  note(158, 83, side: "right")[press]
  edge(north(moving, 130), (130, 47), east(waiting, 47))
  note(113, 47)[last beat ends \ \[`Awaiting` is next\]]
  edge(north(moving, 144), south(over, 144))
  note(144, 59, side: "right")[last beat ends \ \[the game ends\]]
})))
