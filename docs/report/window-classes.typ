// The class diagram of the window's main resources and components.

#import "uml.typ": *

#let resource = class.with(kind: "resource")
#let component = class.with(kind: "component")

#let draft = resource("Draft", "gui/screens/setup/draft", 0, 0, 38,
  ("seats: Vec<SeatSettings>", "mode: Mode", "rules: Rules"), ("plan(seats): GamePlan",))
#let turns = resource("TurnOrder", "gui/game/turn_order", 54, 0, 36,
  ("plan: GamePlan", "disk: Disk"), ("ask(request)",))
#let session = class("Session", "session/machine", 102, 0, 37,
  ("state: SavedGame", "told: u64"), ("act(request): Result<…>", "advance(): Vec<Event>"))
#let store = class("Store", "store/saves", 150, 4.5, 20, ("save_game(…)",))
#let playback = resource("Playback", "gui/playback/queue", 54, 34, 36,
  ("events: VecDeque<Event>", "cues: VecDeque<Cue>", "countdown: Duration"))
#let visit = resource("Visit", "gui/game/room/visit", 107, 34, 23, ("client: Client", "scene: Scene"))
#let room = resource("Room", "gui/game/room/view", 144, 34, 26, ("contact: Contact", "company: Company"))
#let shown = resource("Shown", "gui/playback/shown", 54, 64, 48,
  ("seen: u64", "turn: Turn", "player: usize", "positions: Vec<Cell>", "dice: [Face; 2]"),
  ("request(action): Act",))
#let replica = class("Replica", "session/replica", 118, 64, 18)
#let game = class("Game", "rules/game", 148, 64, 22)
#let art = class("BoardArt", "gui/board/art", 0, 34, 32, ("board(): &Board", "paint_layers(…)"))
#let map = resource("BoardMap", "gui/board/map", 0, 57, 32,
  ("centre(cell)", "path(jump)", "cell_at(at)"))
#let piece = component("Piece", "gui/board/layers", 17, 86, 20)
#let board = component("BoardView", "gui/board/view", 0, 105, 27)
#let counter = component("PlayerCounter", "gui/screens/playing/on_board/counters", 39, 105, 26,
  ("player: usize",))
#let bound = component("Bound", "gui/ui/binding", 69, 105, 22, ("now(world)",))
#let die = component("Die", "gui/screens/playing/die", 95, 105, 22, ("tumble: f32",))
#let cache = resource("PictureCache", "gui/ui/picture_cache", 135, 81, 35, ("request(picture, …)",))
#let picture = component("Picture", "gui/ui/picture", 135, 105, 35, ("order(theme, room, …)",))

#diagram(119, {
  let playing = (draft, turns, session, store, playback, visit, room, shown, replica, game)
  let showing = (art, map, piece, board, counter, bound, die, cache, picture)
  for shape in playing + showing { shape.body }
  depends(east(draft, 10), west(turns, 10))
  note(46, 10)[«create»]
  owns(east(turns, 10), west(session, 10))
  note(99.5, 10)[1]
  edge(east(session, 10), west(store, 10))
  note(145, 9.6)[0..1]

  depends(south(turns, 68), north(playback, 68))
  note(68, 28, side: "right")[«send» `Happened`]
  depends(west(visit, 43), east(playback, 43))
  note(98.5, 42.6)[«send» \ `Happened`]
  depends(east(visit, 43), west(room, 43))
  note(137, 42.6)[«write»]
  depends(south(playback, 68), north(shown, 68))
  note(68, 58.5, side: "right")[«write»]
  owns(east(shown, 66.8), west(replica, 66.8))
  note(112.5, 66.8)[1 game]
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
