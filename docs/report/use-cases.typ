// The use case diagram.

#import "uml.typ": *

#let case(name, x, y) = at(x - 15, y - 4.5, ellipse(
  width: 30mm,
  height: 9mm,
  inset: -2mm,
  stroke: pen,
  fill: pale-green,
  align(center + horizon, name),
))

#diagram(78, {
  cell(21, 0, 128, 78, none)
  note(85, 1, strong[Snakes and Ladders], side: "below")

  actor([Player], 6, 41)
  let playing = (
    [Set up a game], [Play a game], [Continue a game], [Open or join a room], [Change settings],
    [Look at an album],
  )
  for (name, y) in playing.zip((13, 29, 39.7, 50.4, 61.1, 71.8)) {
    case(name, 40, y)
    edge((10, 41), (25, y), head: none)
  }

  case([Set house rules], 88, 13)
  depends((73, 13), (55, 13))
  note(64, 13)[«extend»]
  case([Read the story], 88, 25)
  depends((73, 25), (54.3, 27.6))
  note(63, 25.6)[«extend»]
  case([Roll and move], 88, 41)
  depends((54, 30.7), (73, 41))
  note(62.5, 38.4, side: "below")[«include»]
  case([Pick a die], 78, 58)
  depends((78, 53.5), (83, 45.3))
  note(79.5, 49, side: "left")[«extend»]
  case([Save the game], 94, 70)
  depends((96, 44.8), (96, 65.5))
  note(96, 51, side: "right")[«include»]

  actor([Board \ maker], 162, 20.8)
  for (name, y) in ([Make a board], [Order a board], [Print or share it]).zip((11, 20.8, 30.6)) {
    case(name, 130, y)
    edge((158, 20.8), (145, y), head: none)
  }
  actor([Teacher or \ programmer], 162, 57.3)
  for (name, y) in ([Teach a class], [See progress], [Work out the odds], [Run a server]).zip((42.6, 52.4, 62.2, 72)) {
    case(name, 130, y)
    edge((158, 57.3), (145, y), head: none)
  }
})
