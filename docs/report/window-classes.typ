// The class diagram of the window's main resources and components.

#import "uml.typ": *

#let resource = class.with(kind: "resource")
#let component = class.with(kind: "component")

#let draft = resource("Draft", "gui/screens/setup/draft", 0, 0, 38,
  ("seats: Vec<SeatSettings>", "mode: Mode", "rules: Rules"), ("plan(seats): GamePlan",))
#let turns = resource("TurnOrder", "gui/game/turn_order", 56, 0, 48,
  ("plan: GamePlan", "answers: VecDeque<Job<…>>"), ("ask(request)",))
#let session = class("Session", "session/machine", 120, 0, 50,
  ("told: u64", "is_saved: bool"), ("open(): Vec<Event>", "act(request): Result<…>", "advance(): Vec<Event>"))
#let disk = resource("Disk", "gui/engine/disk", 87, 34, 24, ("run(work): Job",))
#let store = class("Store", "store/saves", 120, 34, 23, ("save_game(…)", "saved_game()"))
#let saved = class("SavedGame", "store/saved_game", 148, 34, 22, ("mode: Mode", "id: String"))
#let game = class("Game", "rules/game", 148, 64, 22)
#let playback = resource("Playback", "gui/playback/queue", 44, 34, 37,
  ("events: VecDeque<Event>", "cues: VecDeque<Cue>", "countdown: Duration"))
#let shown = resource("Shown", "gui/playback/shown", 56, 64, 48,
  ("seen: u64", "turn: Turn", "player: usize", "positions: Vec<Cell>", "dice: [Face; 2]"),
  ("request(action): Act",))
#let replica = class("Replica", "session/replica", 120, 64, 18)
#let art = class("BoardArt", "gui/board/art", 0, 34, 32, ("board(): &Board", "paint_layers(…)"))
#let map = resource("BoardMap", "gui/board/map", 0, 57, 32,
  ("centre(cell)", "path(jump)", "cell_at(at)"))
#let piece = component("Piece", "gui/board/layers", 17, 86, 20)
#let board = component("BoardView", "gui/board/view", 0, 105, 27)
#let counter = component("PlayerCounter", "gui/screens/playing/on_board/counters", 39, 105, 26,
  ("player: usize",))
#let bound = component("Bound", "gui/ui/binding", 69, 105, 22, ("read(world)",))
#let die = component("Die", "gui/screens/playing/die", 95, 105, 22, ("tumble: f32",))
#let cache = resource("PictureCache", "gui/ui/picture_cache", 135, 81, 35, ("request(picture, …)",))
#let picture = component("Picture", "gui/ui/picture", 135, 105, 35, ("paint(theme, room)",))

#diagram(119, {
  let playing = (draft, turns, session, disk, store, saved, game, playback, shown, replica)
  let showing = (art, map, piece, board, counter, bound, die, cache, picture)
  for shape in playing + showing { shape.body }
  depends(east(draft, 10), west(turns, 10))
  note(47, 10)[«create»]
  owns(east(turns, 10), west(session, 10))
  note(117.5, 10)[1]
  edge(south(turns, 97), north(disk, 97))
  note(97, 30, side: "right")[1]
  edge(east(disk, 42), west(store, 42))
  note(116, 41.6)[1]
  edge(south(session, 131), north(store, 131))
  note(131, 30, side: "right")[0..1]
  owns(south(session, 158), north(saved, 158))
  note(158, 31, side: "right")[1 state]
  owns(south(saved, 158), north(game, 158))
  note(158, 61, side: "right")[1]

  depends(south(turns, 68), north(playback, 68))
  note(68, 28, side: "right")[«send» events]
  depends(south(playback, 68), north(shown, 68))
  note(68, 58.5, side: "right")[«write»]
  owns(east(shown, 66.8), west(replica, 66.8))
  note(114.5, 66.8)[1 game]
  owns(east(replica, 66.8), west(game, 66.8))
  note(145.5, 66.8)[1]

  edge(south(draft, 16), north(art, 16))
  note(16, 30, side: "right")[1 board]
  edge(north(map, 16), south(art, 16))
  note(16, 52, side: "right")[1 art]
  depends(north(board, 4), south(map, 4))
  note(4, 99.5, side: "right")[«read»]
  owns(north(board, 22), south(piece, 22))
  note(22, 97.5, side: "right")[\*]
  owns(east(board, 110), west(counter, 110))
  note(35, 110)[0..4]
  depends(north(counter, 44), (44, 69), east(map, 69))
  note(39.5, 68.6)[«read»]
  for x in (60, 80, 100) {
    depends((x, 105), south(shown, x))
    note(x, 100.5, side: "right")[«read»]
  }
  edge(east(die, 110), west(picture, 110), head: none)
  note(126, 110)[each side]
  depends(south(cache, 152), north(picture, 152))
  note(152, 99.5, side: "right")[«call»]
})
