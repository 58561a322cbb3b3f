// The class diagram of `net`: a device, the messages, and the server.

#import "uml.typ": *

#let enumeration = class.with(kind: "enumeration")

#let client = class("Client", "net/client/mod", 3, 9, 20, ("act(request)", "poll()"))
#let state = class("ClientState", "net/client/state", 34, 9, 26, ("roster: Roster",), ("follow(event)",))
#let remote = class("RemoteHost", "net/client/remote", 3, 38, 20)
#let details = class("JoinDetails", "net/client/join_details", 3, 55, 20, ("connect(…)",))
#let ticket = class("Ticket", "net/client/ticket", 3, 79, 20, ("issue(…)", "find(…)"))
#let connection = class("Connection", "net/connection/mod", 34, 38, 26, ("send(message)", "receive(…)"))
#let transport = class("Transport", "net/connection/native", 34, 62.5, 26)
#let protocol = class("ClientProtocol", "net/connection/client_protocol", 34, 79, 26,
  ("opening()", "take(message)", "after(ending)"))

#let greeting = class("Greeting", "net/protocol", 70, 0, 30,
  ("protocol: u32", "secret: Secret", "join: JoinRequest", "seen: Option<u64>"))
#let asked = enumeration("ClientMessage", "net/protocol", 70, 26.2, 30,
  ("Act(Request)", "Start", "StandIn", "Remove", "GiveSeat", "ChangeSetup", "ChangeParty", "Wish(seat, Wishes)"))
#let told = enumeration("ServerMessage", "net/protocol", 70, 67.8, 30,
  ("Welcome", "Roster", "Setup", "Events(Vec<Event>)", "Results", "Declined", "Refused"))

#let server = class("Server", "net/server/mod", 110, 9, 23, ("start(options)",))
#let registry = class("RoomRegistry", "net/server/registry", 144, 9, 23, ("find(code)",))
#let handle = class("RoomHandle", "net/server/registry", 144, 30, 23, ("enter(work)",))
#let open = class("OpenRoom", "net/server/open_room/mod", 110, 30, 23, ("handle(…)", "commit(change)"))
#let room = class("Room", "net/room/mod", 110, 55, 25, ("handle(…)", "advance()", "door()"))
#let file = class("RoomFile", "net/server/room_file", 144, 55, 23, ("add(step)", "replace(room)", "read()"))
#let session = class("Session", "session/machine", 110, 85, 17, ("act(…)",))
#let record = class("RoomRecord", "net/room/mod", 135, 80.2, 32,
  ("setup: GameSetup", "members: Vec<…>", "recent: Vec<Event>"))

#diagram(100, {
  zone([Each device], 0, 0, 63, 100)
  zone([The server], 107, 0, 63, 100)
  for shape in (client, state, remote, details, ticket, connection, transport, protocol) { shape.body }
  for shape in (greeting, asked, told) { shape.body }
  for shape in (server, registry, handle, open, room, file, session, record) { shape.body }

  owns(east(client, 12), west(state, 12))
  note(31.5, 12)[1]
  owns(south(client, 8), north(remote, 8))
  note(8, 35, side: "right")[0..1]
  owns(east(remote, 41), west(connection, 41))
  note(31.5, 41)[1]
  owns(south(remote, 8), north(details, 8))
  note(8, 52, side: "right")[1]
  owns(south(details, 8), north(ticket, 8))
  note(8, 76, side: "right")[0..1]
  owns(south(connection, 47), north(transport, 47))
  note(47, 60, side: "right")[1]
  owns(south(transport, 47), north(protocol, 47))
  note(47, 76, side: "right")[1]

  for (message, y) in ((greeting, 12), (asked, 46)) {
    depends((63, y), west(message, y))
    depends(east(message, y), (107, y))
  }
  depends((107, 86), east(told, 86))
  depends(west(told, 86), (63, 86))

  owns(east(server, 14.5), west(registry, 14.5))
  note(141.5, 14.5)[1]
  owns(south(registry, 155), north(handle, 155))
  note(155, 27.5, side: "right")[\*]
  owns(west(handle, 35.5), east(open, 35.5))
  note(135.5, 35.5)[1]
  owns(south(open, 116), north(room, 116))
  note(116, 52, side: "right")[0..1]
  owns(south(open, 128), (128, 49), (155, 49), north(file, 155))
  note(155, 52, side: "right")[1]
  owns(south(room, 116), north(session, 116))
  note(116, 82, side: "right")[0..1]
  owns(south(room, 130), (130, 90), west(record, 90))
  note(132.7, 90)[1]
})
