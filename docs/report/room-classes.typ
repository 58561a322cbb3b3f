// The class diagram of src/net: a device, the messages, and the server.

#import "uml.typ": *

#let enumeration = class.with(kind: "enumeration")

#let visit = class("Visit", "gui/game/room/acting", 3, 9, 20, kind: "resource", ("ask(…)",))
#let entry = class("Entry", "net/entry", 3, 47, 18, ("wish: Wish",), ("connect(…)",))
#let ticket = class("Ticket", "net/ticket", 3, 77.5, 18, ("stub: Stub",), ("issue(…)", "find(…)"))
#let scene = class("Scene", "net/scene", 34, 9, 26, ("company: Company",), ("follow(event)",))
#let client = class("Client", "net/client/mod", 34, 38, 26, ("send(order)", "try_hear()"))
#let transport = class("Transport", "net/client/native", 34, 62.5, 26)
#let line = class("Line", "net/client/line", 34, 79, 26,
  ("opening()", "take(message)", "after(ending)"))

#let greeting = class("Greeting", "net/protocol", 70, 0, 30,
  ("protocol: u32", "secret: Secret", "wish: Wish", "seen: Option<u64>"))
#let order = enumeration("Order", "net/protocol", 70, 26.2, 30,
  ("Act(Request)", "Start", "StandIn", "Remove", "Close", "SetTable", "SetParty", "React"))
#let told = enumeration("Note", "net/protocol", 70, 67.8, 30,
  ("Welcome", "Company", "Table", "Events(Vec<Event>)", "Reacted", "Declined", "Refused"))

#let server = class("Server", "net/server/mod", 110, 9, 23, ("start(options)",))
#let hall = class("Hall", "net/server/hall", 144, 9, 23, ("find(code)",))
#let door = class("Door", "net/server/hall", 144, 30, 23, ("enter(work)",))
#let live = class("Live", "net/server/live", 110, 30, 23, ("obey(…)", "commit(change)"))
#let room = class("Room", "net/room", 110, 55, 25, ("obey(…): Change", "advance()", "events_after(…)"))
#let file = class("RoomFile", "net/server/room_file", 144, 55, 23, ("add(step)", "replace(room)", "read()"))
#let session = class("Session", "session/machine", 110, 85, 17, ("act(…)",))
#let register = class("Register", "net/room", 135, 80.2, 32,
  ("table: Table", "members: Vec<Member>", "recent: Vec<Event>"))

#diagram(100, {
  zone([Each device], 0, 0, 63, 100)
  zone([The server], 107, 0, 63, 100)
  for shape in (visit, entry, ticket, scene, client, transport, line) { shape.body }
  for shape in (greeting, order, told) { shape.body }
  for shape in (server, hall, door, live, room, file, session, register) { shape.body }

  owns(east(visit, 14), west(scene, 14))
  note(31.5, 14)[1]
  owns(south(visit, 18), (18, 41), west(client, 41))
  note(31.5, 41)[1]
  edge(south(visit, 8), north(entry, 8))
  note(8, 43, side: "right")[1]
  depends(east(entry, 50), west(client, 50))
  note(27.5, 50.4, side: "below")[«create»]
  owns(south(entry, 8), north(ticket, 8))
  note(8, 74.5, side: "right")[0..1]
  owns(south(client, 47), north(transport, 47))
  note(47, 60, side: "right")[1]
  owns(south(transport, 47), north(line, 47))
  note(47, 76, side: "right")[1]

  for (message, y) in ((greeting, 12), (order, 46)) {
    depends((63, y), west(message, y))
    depends(east(message, y), (107, y))
  }
  depends((107, 86), east(told, 86))
  depends(west(told, 86), (63, 86))

  owns(east(server, 14.5), west(hall, 14.5))
  note(141.5, 14.5)[1]
  owns(south(hall, 155), north(door, 155))
  note(155, 27.5, side: "right")[\*]
  owns(west(door, 35.5), east(live, 35.5))
  note(135.5, 35.5)[1]
  owns(south(live, 116), north(room, 116))
  note(116, 52, side: "right")[0..1]
  owns(south(live, 128), (128, 49), (155, 49), north(file, 155))
  note(155, 52, side: "right")[1]
  owns(south(room, 116), north(session, 116))
  note(116, 82, side: "right")[0..1]
  owns(south(room, 130), (130, 90), west(register, 90))
  note(132.7, 90)[1]
})
