// The class diagram of the window's main resources and components.

#import "uml.typ": *

#let resource = class.with(kind: "resource")
#let component = class.with(kind: "component")

#let draft = resource("Draft", "gui/setup/draft", 0, 0, 42,
  ("seats: Vec<SeatSettings>", "level: Level", "mode: Mode", "rules: Rules"), ("table()",))
#let turns = resource("TurnOrder", "gui/playing/turn_order", 54, 0, 50,
  ("auto: bool", "json: bool", "unshown: Option<Move>"),
  ("game(): &Game", "is_persons_roll(): bool"))
#let session = class("Session", "session", 120, 0, 50,
  ("is_saved: bool",), ("roll()", "choose(face)"))
#let saved = class("SavedGame", "store/saves", 114, 32, 26, ("mode: Mode", "id: String"))
#let game = class("Game", "rules/game", 114, 57, 26)
#let store = class("Store", "store/saves", 144, 32, 26, ("save_game(saved)", "saved_game()"))
#let disk = resource("Disk", "gui/prefs", 144, 57, 26)
#let art = class("BoardArt", "gui/board_art", 33, 40, 31, ("board(): &Board", "layout(): &Layout"))
#let map = resource("BoardMap", "gui/board_map", 0, 62, 26,
  ("centre(cell)", "path(jump)", "cell_at(at)"))
#let script = resource("Script", "gui/playing/beats", 70, 40, 36, ("to_come: VecDeque<Cue>",))
#let shown = resource("Shown", "gui/playing/shown", 68, 65, 40,
  ("positions: Vec<Cell>", "player: usize", "dice: [Face; 2]", "jump: Option<Jump>",
   "moods: Vec<Mood>"))
#let gallery = resource("Gallery", "gui/pictures/gallery", 132, 76, 38, ("request(picture, …)",))
#let board = component("BoardSprite", "gui/table/board", 0, 102, 22)
#let counter = component("PlayerCounter", "gui/table/counters", 36, 102, 27, ("player: usize",))
#let pose = component("Pose", "gui/table/motion", 33, 71, 21,
  ("at: Vec2", "lift: f32", "squash: f32"))
#let card = component("Card", "gui/playing/cards", 68, 102, 20)
#let die = component("Die", "gui/playing/die", 93, 102, 22, ("index: usize", "tumble: f32"))
#let picture = component("Picture", "gui/pictures/mod", 132, 102, 38, ("paint(theme, room)",))

#diagram(119, {
  let kept = (draft, turns, session, saved, game, store, disk, art, map, script, shown, gallery)
  for shape in (..kept, board, counter, pose, card, die, picture) { shape.body }
  owns(east(turns, 10), west(session, 10))
  note(117.5, 10)[1]
  owns(south(session, 127), north(saved, 127))
  note(127, 29, side: "right")[1 state]
  owns(south(saved, 127), north(game, 127))
  note(127, 54, side: "right")[1]
  edge(south(session, 157), north(store, 157))
  note(157, 28.5, side: "right")[0..1]
  edge(north(disk, 157), south(store, 157))
  note(157, 49, side: "right")[1]
  edge(south(draft, 38), north(art, 38))
  note(38, 36.5, side: "left")[1 board]
  edge(south(turns, 59), north(art, 59))
  note(59, 36.5, side: "left")[1 art]
  edge(north(map, 13), (13, 47), west(art, 47))
  note(27, 47)[1 art]
  depends(north(script, 88), south(turns, 88))
  note(88, 34.5, side: "right")[«read»]
  depends(south(script, 88), north(shown, 88))
  note(88, 59, side: "right")[«write»]
  depends(north(board, 11), south(map, 11))
  note(11, 92, side: "right")[«read»]
  owns(east(board, 106), west(counter, 106))
  note(32, 106)[2..4]
  edge(north(counter, 44), south(pose, 44), head: none)
  note(44, 96.5, side: "left")[same entity]
  depends(north(counter, 59), (59, 80), west(shown, 80))
  note(62, 80)[«read»]
  for x in (78, 100) {
    depends((x, 102), south(shown, x))
    note(x, 97, side: "right")[«read»]
  }
  edge(east(die, 108), west(picture, 108), head: none)
  note(123.5, 108)[same entity]
  depends(south(gallery, 151), north(picture, 151))
  note(151, 95.5, side: "right")[«call»]
})
