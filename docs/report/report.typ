// The design report. `scripts/build-report` makes the PDF.

#import "style.typ": *
#show: report.with("Snakes and Ladders: design report")

#text(26pt, font: display, fill: green)[Snakes and Ladders]
#v(-5mm)
#text(14pt, font: display)[Design report, version 1.2.0]

Snakes and Ladders is a game for one to four people, written in Rust. It plays in a window built on
the Bevy engine (@playing), in a browser and in a terminal. The players share one screen or
meet in a _room_ from different devices, and they race or play as a team. It can also ask questions of one child or a whole
class, and work out the exact odds of any board. This report explains how it is put
together, and why. The manual in `docs/` says how to use it, and has every measured figure.

#figure(
  image("../images/playing.png", height: 103mm, alt: "The window during a game on the Classic board"),
  caption: [A game in the window.],
) <playing>

#block(height: 35mm, columns(2, gutter: 10mm, outline(title: none)))

= Goals and users

Five goals decide most of the design.

+ *One set of rules.* The window, the terminal, the server, the odds and the picture of the board must never
  disagree, so each rule is written once and everything else asks it.
+ *No lost game.* A roll is on the disk before anybody sees it. Quitting or a crash then loses
  nothing, and cannot be used to roll again.
+ *Any player, any screen.* A child who cannot read can play, by touch, mouse, keys, gamepad or one switch.
+ *Safe play from afar.* A link is all that a guest needs. There are no accounts and no chat, and no guest can
  choose or foresee a roll.
+ *A light load.* A board game spends most of its time waiting, and waiting should cost nothing.

@use-cases shows the three kinds of user. Most are players who want to begin, so one press starts a
game, and house rules, rooms, questions and boards stay out of sight until they are wanted. A computer opponent is
part of the system and not an actor: it rolls the same die, under the same rules, as a person.

#drawing(include "use-cases.typ", caption: [Use case diagram.]) <use-cases>

= Architecture

A Cargo workspace builds two programs: `snakes-and-ladders` opens the window, and
`snl` runs in a terminal. There are two because a Windows program either has a console or has none. The
first is also built for the browser. On a computer, either can keep rooms and classes. Boards, themes, words, fonts
and artwork are embedded, so both run from any folder.

@modules lists the crates. They are the layers, so the compiler keeps them apart and an edit rebuilds
little. `rules` has no I/O, clock or graphics, so any position can be tested in a few lines. Only `ui`
and the window name Bevy: the rest builds and is tested without the engine. The flags, the JSON, links, seeds
and stored files are promised to go on working. The Rust API is not.

#figure(
  table(
    columns: (auto, 1fr, auto),
    table.header[Crate][Job][Uses],
    `rules`, [Boards, dice, house rules, questions and the game], [nothing],
    `odds`, [Exact odds, best play, simulation, boards of a given length], `rules`,
    `text`, [Every word that a player reads or hears], `rules, odds`,
    `art`, [Where cells and jumps lie; every picture, as SVG], `rules, text`,
    `sounds`, [Sounds and music, synthesised from notes], `rules, art`,
    `platform`, [Storage, the clock, speech and background work], `text, art`,
    `store`, [Saves, settings, players, answers, board and question files], `rules, text, art, platform`,
    `session`, [The turn machine, and its events as JSON], [all above but `art` and `sounds`],
    `net`, [The client of every game; rooms, classes and their server], [all above but `art` and `sounds`],
    `ui`, [Widgets, themes and figures, on Bevy], [all above but `odds`, `session` and `net`],
    `flags`, [The command line that both programs share], [all above but `odds`, `art`, `sounds` and `ui`],
    `terminal`, [The `snl` commands], [all above but `ui`],
    [the window], [The screens, on a computer or in a page], [all above but `terminal`],
  ),
  caption: [The crates, and what each depends on.],
) <modules>

= The rules

@rules-classes shows the types in `rules`. A `Game` owns a board, a set of rules, the seats and the
dice. Rolling returns a `Move`: plain data that lists the cells walked, the jumps taken, who was bumped
and who is next. The animation, the words, the JSON and the save all read that one value, so none of
them has a rule of its own.

#drawing(
  include "rules-classes.typ",
  placement: top,
  caption: [Class diagram of the rules, with their main members. `Cell` is a number, \ with 0 for off the board. `Game` keeps its
    fields in a `GameParts`, which is what a save holds.],
) <rules-classes>

*Types that cannot hold a bad value.* A `Face` is 1 to 6, a `Seat` has a clean name, and every jump of a
`Board` lies on it, because their constructors refuse anything else. `Game::new` also searches the
board under the rules in force, and refuses it if a counter could get stuck. Code that is given these
types checks nothing.

*One function moves a counter.* `step` takes a board, the rules, a position, the sixes so far and a
face, and says where the counter ends. The game plays by it, the playability check searches with it, and
`odds` fills its tables from it. A ladder and a snake are both a `Jump`, found by `check_for_ladder` and
`check_for_snake`.

*Modes are data.* Classic and Shuffle are two values of `Rules` and two sources of boards. Nothing in
`Game` knows the mode, so every house rule works in both. A Shuffle board starts as an even draw by
`generate_ladders_position` and `generate_snakes_position`. Its jumps are then moved until few of them
cross, because 25 jumps left where they fall cannot be read.

*A seed means the same for ever.* It keys ChaCha8, with a stream each for the board, the dice and the
questions. Only the generator's raw words are used, and board geometry is in whole numbers, so neither a
library upgrade nor another processor changes a game. `Dice` is just the seed, a place in the stream and
any rolls given in advance, which makes it easy to save and to script in a test.

*A team game is a rule, not a second game.* Whoever rolls chooses which counter moves, and all must be home
before night. So a `Move` names both the roller and the mover, and a game has an `Ending`, which need not have a
winner. No fixed number of rolls would suit every board, so `DayLength` finds the day by playing many games as the
computer would. It uses a fixed seed, and so is the same on every device.

*First Steps is a board.* A three-year-old gets ten squares, and Setup suggests the small die, hopping by hand
and the voice, as it does for any board so short. Each stays an ordinary choice that a parent can change.
`Rules::reconciled` puts aside rules that clash with a team or the small die.

= The turn machine

*Every game runs on it.* A `Session` holds the real game, knows who is awaited, and plays for the
computers. It does no I/O. Actions go in, and numbered events come out, such as `Moved`, `Asked` or `Won`. Each run of
events ends with `Awaiting` or `Over`. The window, the terminal, the JSON and the network all carry
these same events, and none of them decides whose turn it is.

*Every game is played through one `Client`.* Its host is a `LocalHost` in this process or a server across a
socket. Either stores what the session did, and only then tells of it. The window and the terminal only
show what the client gives them.

*A request carries the last event seen.* A person acts by a `Request`: a seat, an `Action` and the number of
the last event that they were shown. `act` refuses it if more has happened since, or if that seat is not
awaited, unless it ends the game early. A repeated press thus counts once, even when a six gives the same player another roll. A step that
needs no person is taken by `advance`, at the caller's pace.

*A move can wait for its player.* While a child counts the squares or answers a question, the move is
`Underway`. Each step and answer is an action, and is saved. A slip in counting never reaches the
session.

*A view cannot see the dice to come.* The first event, `Started`, carries a `Replica`: a copy of the game that
has no seed, and that only events can move. The seed is told with the win or the end.

= Keeping games and players

A save states the game outright: board, rules, seats, positions and the die's place in its stream. A seed
and a list of rolls would be smaller, but any later fix to the rules could then change a game under way.

Each of the store's files carries a version, and is replaced by writing a new file and renaming it,
under a lock on the folder. A game replaces only the bytes that it last wrote or read. Whatever other
game it finds in the save is first copied to the earlier games. That one rule covers both a new game
started over an old one and two copies of the program running at once.

*An album is worked out, not stored.* A name becomes a known `Player`, with an id, when its first game starts, so
nobody has to sign up. Their stickers, worlds and things to wear are worked out from the history of finished
games, so there is no second count to go wrong. No player is deleted and no finished game is changed, so a merge or a
removal can be undone. A backup is one file, all of which is checked before any of it is restored.

= Practice that remembers

*Answers are the record.* The store keeps a file of answers for each game, and a child's `Progress` is worked
out from those. An answer has its number in its game, so it counts once, however often a resumed game or a
room delivers it.

*The next question suits the child.* A missed question comes back soon. Otherwise each has an estimated chance of
a right answer, and the one nearest to an aim is asked. The aim rises after misses and falls after right answers,
so that a weak child is not discouraged nor a strong one bored. This is plain code in `rules`, and is measured on
simulated children (see #manual("contributing")), but not on real ones.

*The record stays on the child's device.* There a `Tutor` stores each answer, and gives the session `Wishes`: the
questions that it wants next. They are all that a room's server learns of earlier games, and local games and rooms
choose in the same way.

= Words and the browser

*Words are data until they are shown.* Code makes a `Phrase`, which is a message's id and its arguments.
The wording and the plurals are in one Fluent file for each of twelve languages. A sentence is never
spliced, since word order differs. Events hold no wording of ours, so each device in a room speaks its
own language.

*The browser runs the same program.* It is built to WebAssembly, so no rule or screen is written twice.
`platform` offers storage, the clock and background work: over files and threads on a computer, and over
the browser's storage and workers in a page. A static host cannot let workers share memory, so slow work
is a plain function and a serialisable input.

*Scripts do what a canvas cannot.* Those in `web/` lay a real element over each control, for screen
readers and a phone's keyboard. A service worker keeps the site for playing offline. A shared board
travels in its link, after the `#`, so sharing needs no server. 

= Odds and the computer

A lone counter's game is a Markov chain. `odds` asks `step` what each face does from each square, and
solves the chain for the mean and the spread; the chances to win follow from each player's distribution.
Players who bump each other are not independent. For two, every pair of positions is solved; for more, the
answer is simulated and labelled as an estimate. The methods and their speed are in #manual("odds").

In a race with one die a computer has nothing to decide. With two, an `Oracle` chooses from the positions and the two
faces, never from the rolls to come. The same `Oracle` gives the live chances and the story of a finished
game, so they agree with the way that the best computer plays. A team's computer just moves the counter
that gains most.

= The window

Bevy keeps shared data in _resources_, and things on the screen are entities made of _components_.
Functions called _systems_ act on both. @window-classes shows the main types. The folders of `src` are
layers too: `game`, `playback`, `board`, `menus` and `screens`, each using only earlier
ones. `board` also does without `game` and `playback`, so Setup and the editor can show a board that
nobody is playing.

*Input meets early.* Pointers, keys, gamepads, switches and screen readers all end in an `Activate` event on a
control, or in an `Intent`, so a button's action is written once.

*Accessibility belongs to the widgets.* A screen is described once, from left to right and at the usual text size.
`ui` turns it round for Arabic, grows its boxes for large text, and lights its controls in turn for a player with
a switch. Screen readers get the same controls. A new screen thus has all of these from the start. A dialog may scroll
but a game's screen may not, so there the text steps down until everything fits.

#drawing(
  include "window-classes.typ",
  caption: [Class diagram of the window's main resources (yellow) and components (blue). \ A dashed arrow
    shows what a type's systems use.],
) <window-classes>

*The game runs ahead of its picture.* Setup edits a `Draft`. `GameClient` then holds the client, takes
`SendRequest` and raises `Happened`, so one playback and one set of screens serve a local game and a room.
A move is complete before its animation starts, so a card that read the client
would give the result away. Counters, cards and the die read `Shown`, which
`Playback` brings up to date one beat at a time. `CurrentRoom` tells the screens who is there.

*Screens are updated in place.* A screen is spawned once. Whatever can change is a `Bound` component, a
function of one resource that is worked out again when the resource changes. Another language, text size or
`Shape` of window spawns the screen afresh, and the focus then finds its control again by id.

*The board is in layers.* `art` lays out the cells, finds each snake a curve that hides little, and writes
SVG for the ground, each jump and the labels. Each jump is a `Piece`, which can move with nothing drawn again.
`BoardMap` gives the same curves to the counters, so a counter slides down the very body that is drawn. All
are placed in the board's own units, so a resize in the middle of a hop changes one transform.

*Pictures are drawn at the size shown.* `PictureCache` rasterises each `Picture` to the pixel, and the board is
painted likewise. So it is sharp on any screen, and a printed board needs no second renderer.

*No frame waits.* Pictures and odds are jobs for `Workers`, and an older size of a picture stands in
until the new one is ready. `Disk` is a queue of its own that does one thing at a time, in order. A
local session runs there, so a slow disk delays the roll but not the window.

*The window sleeps.* It draws while a beat or a tween runs or the layout changes, and then stops until
input, a finished job or a message from a room wakes it. Idle tweens are begun again only until
everything dozes off, within thirty seconds.

= States and the phases of a turn

@states shows where the window can be. `GameState` is a Bevy state: `Setup`, `Editing`, `Teaching`,
`Playing` or `Won`. `Turn` is the phase that is on the screen. It is a field of `Shown`, because a Bevy state would
change a frame later than the counters and the words.

#drawing(
  include "states.typ",
  caption: [State machine diagram of `GameState` (green) and `Turn` (yellow), which stays `Over` in `Won`. \
    Left out: the menu's Quit and Earlier games, leaving a room, a question before the roll, and resuming in mid-move.],
) <states>

*A phase shows, and the session decides.* `Turn` follows the session's events as they are played, and
sets what is lit and what the keys can reach. A press in any phase becomes a request. Unless the phase
waits for a person, the screen is behind the session, so the request is refused. It is dropped and never
kept, since a kept press would roll for the next player. For the same reason a press on Roll
dice counts only after a short pause, or after a longer wait for a hand that trembles.

*There is one way in.* A new game, a restart, a resumed game and a room's game all
raise `GameBegan`. That makes a new `Playback` and `Shown`, and clears the counters away, so no
old event or animation can reach a new game. `Choosing` is between two dice or between a team's
counters, and a game that was saved there resumes with the same roll.

*An extra roll is not a special case.* After a six, `Awaiting` simply names the same player, and the phase
returns to `Waiting` as usual.

*A room adds no state to these.* Its players gather in `Setup`, and the host's start brings their
screens to `Playing`. A turn at another device passes through the same phases, except `Counting`. The
controls here do not act for it. Whether the server can be reached is a separate value, `Contact`, so a
break disturbs no phase.

*The menu is a state of its own.* `Menu` says which dialog is open, over any screen. While it is not
`Closed`, playback and the game's clock are paused, so no phase needs a paused twin. In a room the
others play on, and their events wait in `Playback`. A screen that is several turns behind plays them
faster.

#pagebreak(weak: true)
= Rooms

A room is a `Session` behind a WebSocket (@room-classes). A device sends a `Greeting` and then
messages, and the server answers, all as JSON. The host brings a `GameSetup`, which is a board and rules, and each
device a `Party` of players.

#drawing(
  include "room-classes.typ",
  caption: [Class diagram of `net`, with the main messages in the middle.],
) <room-classes>

*Only the server rolls.* A message has no place for a seed or a real die, and a device may act only for
its own seats. No device is sent the seed before the win or the end, or a right answer before it is due. Playing on
takes a new seed. Each device follows the events in a `ClientState`, which holds a `Replica`. Whoever runs the
server is trusted, since its files hold the seed.

*One type decides.* `Room` says who may do what, and returns a `Change`. It has no socket, disk or
clock, so it is tested like the rules. `OpenRoom` stores each change, and only then tells it. Each room has
its own `RoomHandle`, a lock that lets in one piece of work at a time, so one room does not hold up the rest.
A device that cannot keep up is cut off, and catches up when it returns.

*A roll costs one short write.* A `RoomFile` is a line that states the room outright, and then a line
for each step. A last line that was cut short was never told, so it is dropped. A room is in memory only
while somebody is there.

*A seat outlasts its device.* A device makes up a `Secret` and keeps it in a `Ticket`, so its seats
survive a crash and need no account. `ClientProtocol` says when to try again, and sends the number of the last
event heard. The server answers with the events that were missed, or with the game as it stands. Only
`Transport` differs in a browser. Only the host can move a seat to another secret, and a guest acts for a host who is away.

*There is one server.* `snl serve` starts it alone. For play at home the window starts it inside itself,
as a `HomeServer`, and joins as any other device does. So host and guests run the same client. The
server can also hand out the site, so a phone needs only the link. A browser cannot be a server, so it
uses its site's server or one that the host names.

*Strangers get little.* A room's code has 60 random bits, and wrong guesses are rationed. `Limits`
bounds rooms, connections and messages. Four fixed reactions take the place of a chat. The server leaves
TLS to a proxy. The limits and the speed are in #manual("server").

= One roll across the network

@one-roll follows a person's roll of one die in a room, from the press to the next turn. The order is
the point: check, decide, store, and only then tell and show.

#drawing(
  include "one-roll.typ",
  placement: top,
  caption: [Sequence diagram of one roll in a room. Green arrows are messages on a WebSocket, \ and the grey bars are values of
    `Shown::turn`.],
) <one-roll>

*Nothing is guessed.* By the time the die starts to tumble, the move is on the server's disk. The roller
hears of it as everybody else does, so a slow link delays a roll but never takes one back. After a break
the device sends its last request again. If the first copy arrived, _n_ is out of date, and the second changes
nothing.

*An animation decides nothing.* `cues` cuts the move into beats: `Throw`, `SetOff`, a `Hop` for each
cell, `Land`, a `Meet` and a `Take` for each jump, and finally `Arrive`. A countdown ends each beat, not
its tween, and with the voice on it also waits for the sentence. `Shown` takes the new position only
then. Instant speed gives the same beats no time.

*A local roll differs only in the middle.* The client queues the request for its `LocalHost`, which calls
`Session::act` on the disk's thread, saves through `Store`, and hands the events back. For a
computer's turn `Playback` raises `Advance`, so no save is far ahead of its picture. In a room the
server advances by itself, and waits for no screen.

= Classes

*A class is many local games and one table* (@class-classes). In a room everybody waits for one server and for each
other, which would not suit thirty children on a school's Wi-Fi. So each pupil's device runs its own `Session` with
the teacher's lesson, and uses the connection only to report and to hear from the teacher. Play goes on when it breaks.
To the screens a pupil looks like a room's only guest, so the playing screens are the same.

*No answer is lost or counted twice.* One write saves a step of a pupil's game together with its answer. The device keeps
the answer until the server has stored it, and the server until the teacher has. Answers are numbered, so
sending one again is harmless, and any of the three may stop at any moment.

*Only the teacher keeps the results.* The server forgets what has been collected, a device is told nothing of the
other children, and a shared tablet does not keep its pupils as players. The whiteboard shows one goal for the whole
class, and no rankings or mistakes. A short number stands for the link only while the door is open.

#drawing(
  include "class-classes.typ",
  caption: [Class diagram of a lesson. A dashed arrow is a message on a WebSocket.],
) <class-classes>

= Error handling

What can be checked is checked at the edge, before a game starts, and is refused with its cause. Once a
local game is under way, nothing short of a bug or a graphics failure stops it. `rules` and `odds`
return error enumerations that a caller can match on, and `text` words each as a `Phrase`. `store` turns
its troubles into notices, each given once, which the window and the terminal show in their own ways.
@errors lists the cases.

#figure(
  table(
    columns: (auto, auto, 1fr),
    table.header[What goes wrong][Carried by][What the player gets],
    [A bad flag or name], `BadInput`, [One line and exit status 2, before any window opens.],
    [A mistake in a board file], `BoardFileError`, [The file, line and cause. Other boards still load.],
    [An unplayable board], `Unplayable`, [The squares at fault. The game does not start.],
    [A late or repeated press], `Refused`, [Nothing: the game is unchanged.],
    [A broken connection], `Update`, [A message, while the device tries again. The seats are kept.],
    [A full, closed or unknown room], `Refusal`, [The cause, in the device's own language.],
    [Another version of the protocol], `Refusal`, [Whether it is the game or the server that needs updating.],
    [A server that cannot store], `Refusal`, [The roll is not told. Play goes on once it can be stored.],
    [A damaged or newer file], `Unreadable`, [A notice. The file is set aside, never overwritten.],
    [A full or read-only local disk], `io::Error`, [One warning. Play goes on, and each roll tries again.],
    [No sound device], [nothing], [A silent game.],
    [No display or graphics], [the panic hook], [A plain message that points to `snl play`, and status 2.],
    [A panic in the window or a job], [the panic hook], [The place of `crash.log`. The game is already saved.],
  ),
  caption: [Failures, and how each is handled.],
) <errors>

= Testing

Most behaviour is tested at the lowest level that can show it, and a few tests prove that the real
programs are wired together (@tests). Dice are seeded or scripted, and the headless window's clock and
jobs are stepped by the test, so results do not depend on the machine's speed. `.ci/run` runs the
linters and every test but the built site's.

#figure(
  table(
    columns: (auto, 1fr),
    table.header[Level][What it shows],
    [Worked cases], [Each rule, as a position, some rolls and the result.],
    [Properties], [On generated boards and rules, a game ends, its moves join up, and it reads back as it was
      saved. A mangled file is read or refused, without a panic.],
    [Cross-checks], [The odds match an independent implementation, and simulation matches the odds.],
    [Fixed answers], [A seed still gives the same rolls and boards, and a sample of each file format still opens.],
    [Headless window], [Whole games by injected touch, mouse, keys, gamepad and switch; layout; random input. Nothing
      seen, heard or printed runs ahead of the screen.],
    [Rooms, classes], [Requests out of turn and mangled messages are refused. Several windows show one game.
      Each answer reaches the teacher once.],
    [Real programs], [`snl` and its server, killed at random moments. The window on a virtual display, with a real sound
      server and the Orca screen reader. The site in Chromium, by emulated touch.],
  ),
  caption: [Levels of testing.],
) <tests>

Speed and memory are measured beside a baseline, not asserted in tests. The site has run on no real phone, and
rooms and classes on no real Wi-Fi. The Windows packages have run only under Wine, and macOS has not been tried.
Touch and gamepads are tested with injected events.

#pagebreak(weak: true)
= Requirements

@requirements gives the crate and the main file that meet each requirement, and a file that tests it.

#figure(
  include "requirements.typ",
  kind: table,
  caption: [Requirements, and where each is met.],
) <requirements>

#context assert(counter(page).final().first() <= 10, message: "the report is over 10 pages")
