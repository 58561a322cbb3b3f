// The class diagram of `rules`.

#import "uml.typ": *

#let enumeration = class.with(kind: "enumeration")

#let game = class("Game", "rules/game", 58, 39.5, 56,
  ("-positions: Vec<Cell>", "-next: usize", "-sixes: u8", "-choice: Option<[Face; 2]>"),
  ("+new(board, rules, seats, dice)", "+roll(): Result<Rolled, Refusal>",
   "+choose(face): Result<Move, Refusal>", "+preview(face): Move", "+winner(): Option<usize>"))
#let rules = class("Rules", "rules/house_rules", 70, 0, 32,
  ("+finish: Finish", "+jumps: Jumps", "+entry: Entry", "+sixes: Sixes", "+bump: bool",
   "+pick: bool", "+die: Die", "+team: Option<Day>"))
#let mode = enumeration("Mode", "rules/house_rules", 0, 0, 32,
  ("Classic", "Shuffle"), ("+rules(): Rules",))
#let board = class("Board", "rules/board", 0, 31, 46,
  ("-columns: u16", "-rows: u16", "-effects: Vec<Effect>"),
  ("+cells(): Cell", "+jump_from(cell): Option<Jump>", "+place_of(cell)", "+cell_at(column, row)"))
#let jump = class("Jump", "rules/cell", 0, 74, 30,
  ("+from: Cell", "+to: Cell"), ("+is_ladder(): bool",))
#let seat = class("Seat", "rules/players", 127, 44.5, 43,
  ("-name: String", "-counter: Counter", "-computer: Option<Level>",
   "-moving: WayOfMoving"),
  ("+person(name)", "+computer(name)"))
#let move = class("Move", "rules/outcome", 43, 87, 39,
  ("+player: usize", "+counter: Option<usize>", "+roll: Face", "+from: Cell", "+motion: Motion",
   "+walk: Vec<Cell>", "+to: Cell", "+bumped: Vec<usize>", "+positions: Vec<Cell>",
   "+next: Option<usize>"))
#let dice = class("Dice", "rules/dice", 90, 87, 29, ("~seed: u64", "~words_used: u64"))
#let face = class("Face", "rules/dice", 90, 111.8, 29, ("+new(pips)", "+get(): u8 {1..6}"))
#let values = (
  enumeration("Finish", "rules/house_rules", 116, 0, 22, ("Exact", "Bounce", "Pass")),
  enumeration("Jumps", "rules/house_rules", 141, 0, 29, ("Single", "LadderThenSnake", "Chain")),
  enumeration("Entry", "rules/house_rules", 116, 22, 22, ("Any", "Six", "One")),
  enumeration("Sixes", "rules/house_rules", 141, 22, 29, ("Normal", "Again", "ThreeHome")),
  enumeration("Counter", "rules/players", 127, 75.5, 20.5,
    ("Fox", "Frog", "Chick", "Bunny", "Cat", "Robot")),
  enumeration("Level", "rules/players", 149.5, 75.5, 20.5, ("Easy", "Best")),
  enumeration("Rolled", "rules/outcome", 127, 108.8, 43, ("Moved(Move)", "Choice([Face; 2])", "ForTheTeam(Face)")),
  enumeration("Motion", "rules/step", 0, 99.5, 30,
    ("Walked", "Bounced", "NeedsEntry", "NeedsExact", "SentHome")),
)

#diagram(129.5, {
  for shape in (game, rules, mode, board, jump, seat, move, dice, face, ..values) { shape.body }
  depends(east(mode, 12), west(rules, 12))
  note(51, 12)[«create»]
  owns(north(game, 86), south(rules, 86))
  note(87, 34.3, side: "right")[1]
  owns(west(game, 50), east(board, 50))
  note(48.5, 50)[1]
  owns(east(game, 58), west(seat, 58))
  note(123.3, 58)[2..4]
  owns(south(game, 68), north(move, 68))
  note(68, 84, side: "right")[\* moves]
  owns(south(game, 100), north(dice, 100))
  note(100, 84, side: "right")[1]
  owns(south(dice, 100), north(face, 100))
  note(100, 108.8, side: "right")[\* given]
  edge(south(board, 15), north(jump, 15))
  note(15, 70.5, side: "right")[\* /jumps]
  owns(west(move, 90), east(jump, 90))
  note(35.3, 89.6)[\* jumps]
})
