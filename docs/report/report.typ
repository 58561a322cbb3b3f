// The design report. `scripts/build-report` makes the PDF.

#import "style.typ": *
#show: report.with("Snakes and Ladders: design report")

#text(26pt, font: display, fill: green)[Snakes and Ladders]
#v(-5mm)
#text(14pt, font: display)[Design report]

Snakes and Ladders is a game for one to four people, written in Rust. It plays in a window built on
the Bevy engine (@playing) and in a terminal, and it can work out the exact odds of any board. This
report explains how it is put together, and why. The manual in `docs/` says how to use it.

#figure(
  image("../images/playing.png", height: 95mm, alt: "The window during a game on the Classic board"),
  caption: [A game in the window.],
) <playing>

#outline(title: none)

= Goals and users

Four goals decide most of the design.

+ *One set of rules.* The window, the terminal, the odds and the picture of the board must never
  disagree, so each rule is written once and everything else asks it.
+ *No lost game.* A roll is on the disk before anybody sees it. Quitting or a crash then loses
  nothing, and cannot be used to roll again.
+ *Any player, any screen.* A child who cannot read can play, with a finger, a mouse, keys or a gamepad.
+ *A light load.* A board game spends most of its time waiting, and waiting should cost nothing.

#pagebreak()

@use-cases shows the three kinds of user. Most are players who want to begin, so one press starts a
game, and house rules, odds and boards stay out of sight until they are wanted. A computer opponent is
part of the system and not an actor: it rolls the same die, under the same rules, as a person.

#drawing(include "use-cases.typ", caption: [Use case diagram.]) <use-cases>

= Architecture

One Cargo package holds a library and two thin programs: `snakes-and-ladders` opens the window, and
`snl` runs in a terminal. There are two because a Windows program either has a console or has none.
Boards, themes, words, fonts and artwork are embedded, so both run from any folder.

@modules lists the library's modules. Each uses only those above it. `rules` has no I/O, clock or
graphics, so any position can be tested in a few lines. Only `gui` names Bevy, and it sits behind a
Cargo feature: the rest builds and is tested without the engine, and an engine upgrade touches one folder.

#figure(
  table(
    columns: (auto, 1fr, auto),
    table.header[Module][Job][Uses],
    `rules`, [Boards, dice, house rules and the game], [nothing],
    `odds`, [Exact odds, best play, simulation, boards to order], `rules`,
    `text`, [Every word that a player reads or hears], `rules, odds`,
    `art`, [Where cells and jumps lie; every picture, as SVG], `rules, text`,
    `sounds`, [Sounds and music, synthesised from notes], [`rules`, `art`],
    `platform`, [Storage, the clock, speech and background work], [nothing],
    `store`, [Saves, settings, history, board and question files], `rules, text, art, platform`,
    `session`, [The turn machine, and its events as JSON], [all above but `art` and `sounds`],
    `net`, [Rooms: a session behind a socket, and its client], [all above but `art` and `sounds`],
    `flags`, [The command line that both programs share], `rules, text, store, session`,
    `terminal`, [The `snl` commands], [all above but `sounds`],
    `gui`, [The window], [all above but `net` and `terminal`],
  ),
  caption: [The modules, and what each depends on.],
) <modules>

The public API is `rules`, `odds` and one `run` function for each program. It is kept small because it
is promised to go on working, as are the flags, the JSON and the stored files. It exposes no Bevy or
`rand` type, and types that may grow are marked `#[non_exhaustive]`.

#pagebreak(weak: true)
= The rules

@rules-classes shows the types in `rules`. A `Game` owns a board, a set of rules, the seats and the
dice. Rolling returns a `Move`: plain data that lists the cells walked, the jumps taken, who was bumped
and who is next. The animation, the words, the JSON and the save all read that one value, so none of
them has a rule of its own.

#drawing(
  include "rules-classes.typ",
  caption: [Class diagram of the rules. `Cell` is a number, with 0 for off the board. \ `Game` keeps its
    fields in a `GameParts`, which is what a save holds.],
) <rules-classes>

*Types that cannot hold a bad value.* A `Face` is 1 to 6, a `Seat` has a clean name, and every jump of a
`Board` lies on it, because their constructors refuse anything else. `Game::new` also searches the
board under the rules in force, and refuses it if a counter could get stuck. Code that is given these
types checks nothing.

*One function moves a counter.* `step` takes a board, the rules, a position, the sixes so far and a
face, and says where the counter ends. The game calls it to play, the playability check to search, and
`odds` to fill its tables. A ladder and a snake are both a `Jump`, found by `check_for_ladder` and `check_for_snake`.

*Modes are data.* Classic and Shuffle are two values of `Rules` and two sources of boards. Nothing in
`Game` knows the mode, so every house rule works in both. A Shuffle board starts as an even draw by
`generate_ladders_position` and `generate_snakes_position`. Its jumps are then moved until few of them cross, because 25 jumps left where they fall cannot be read.

*A seed means the same for ever.* It keys ChaCha8, with one stream for the board and another for the
dice. Only the generator's raw words are used, and board geometry is in whole numbers, so neither a
library upgrade nor another processor changes a game. `Dice` is just the seed, a place in the stream and
any rolls given in advance, which makes it easy to save and to script in a test.

#pagebreak(weak: true)
= The turn machine

*Both programs share it.* A `Session` holds the real game, knows who is awaited, and plays for the
computers. It saves each roll or choice, and then returns numbered events: `Moved` or `RolledTwo`, followed
by `Awaiting` or `Won`. The window, the terminal and the JSON all read these events, and none of them
decides whose turn it is.

*A request carries the last event seen.* A person acts by a `Request`: a seat, an `Action` and the number of
the last event that they were shown. `act` refuses it if more has happened since, or if that seat is not
awaited. A repeated press thus counts once, even when a six gives the same player another roll. A step that
needs no person is taken by `advance`. The caller sets its pace, so no game is saved far ahead of its picture.

*A view cannot see the dice to come.* The first event, `Started`, carries a `Replica`: a copy of the game that
has no seed, and that only events can move. The seed is told with the win.

= Keeping games

A save states the game outright: board, rules, seats, positions and the die's place in its stream. A seed
and a list of rolls would be smaller, but any later fix to the rules could then change a game under way.

Each of the game's own files carries a version, and is replaced by writing a new file and renaming it, under a lock on the
folder. A game replaces only the bytes that it last wrote or read. Whatever other game it finds in the
save is first copied to the earlier games. That one rule covers both a new game started over an old one and
two copies of the program running at once.

= Words and platforms

*Words are data until they are shown.* Code makes a `Phrase`, which is a message's id and its arguments.
The wording and the plurals are in one Fluent file for each of twelve languages. On
the screen a name is isolated, so that it cannot turn its sentence round.

*One module knows a computer from a browser.* `platform` offers storage, the clock and background work. Its native half
uses files and threads. Its web half offers the same functions over the browser's storage and workers. Those share no
memory, so slow work is a plain function and a serialisable input.

= The window

Bevy keeps shared data in _resources_, and things on the screen are entities made of _components_.
Functions called _systems_ act on both. @window-parts lists the window's parts, and each uses only those
above it. `engine` and `ui` also do without the session, and `board` without `game` and `playback`, so Setup
can show a board that nobody is playing.

#figure(
  table(
    columns: (auto, 1fr),
    table.header[Part][Job],
    `state.rs`, [`GameState`, `Turn`, `Menu`, and the order of work in a frame],
    `engine/`, [The window itself, sleep, crashes, devices, sound, background jobs and the disk's queue],
    `ui/`, [Controls, dialogs, focus, bindings and pictures],
    `game/`, [The running session: requests go in and events come out],
    `playback/`, [Plays the events, one beat at a time, into `Shown`],
    `board/`, [A board on the screen, in layers],
    `menus/`, [The menu and its dialogs],
    `screens/`, [Setup, Playing, Won and the board editor],
    `launch.rs`, [Turns the flags and the settings into the first screen],
    `trace.rs`, [Logs the states and the controls, for whatever drives the real window],
  ),
  caption: [The parts of `gui`, in order.],
) <window-parts>

#drawing(
  include "window-classes.typ",
  caption: [Class diagram of the window's main resources (yellow) and components (blue). \ A dashed arrow
    shows what a type's systems use.],
) <window-classes>

*The game runs ahead of its picture.* @window-classes shows the main types. Setup edits a `Draft`, and
starting turns it into a `TurnOrder`, which holds the session. A move is complete there before its animation
starts, so a card that read it would give the result away. No view can reach it. Counters, cards and the die
read `Shown`, which `Playback` brings up to date one beat at a time, however many events are waiting.

*Screens are updated in place.* A screen is spawned once. Whatever can change is a `Bound` component, a
function of one resource that is worked out again when the resource changes. Only another window shape
(wide, squat or tall) spawns the screen afresh, and the focus then finds its control again by id.

*The board is in layers.* `art` lays out the cells, finds each snake a curve that hides little, and writes
SVG for the ground, each jump and the labels. Each jump is a `Piece`, which can move with nothing drawn again.
`BoardMap` gives the same curves to the counters, so a counter slides down the very body that is drawn. All
are placed in the board's own units, so a resize in the middle of a hop changes one transform.

*Pictures are drawn at the size shown.* An entity asks for artwork by having a `Picture`, and `PictureCache`
rasterises it to the pixel. The board is painted likewise, so it is sharp on any screen, and a
printed board needs no second renderer.

*No frame waits.* Pictures and odds are jobs for three workers, and an older size of a picture stands in
until the new one is ready. `Disk` is a queue of its own that does one thing at a time, in order. The session
runs there, so a slow disk delays the roll but not the window.

*The window sleeps.* It draws while a beat or a tween runs or the layout changes, and then stops until input
or a finished job wakes it. Idle tweens are begun again only until everything dozes off, within thirty seconds.

*Devices meet early.* Pointers, keys, gamepads and screen readers all end in an `Activate` event on a
control, or in an `Intent`, so a button's action is written once.

#pagebreak(weak: true)
= States and the phases of a turn

@states shows where the window can be. `GameState` is a Bevy state: `Setup`, `Editing`, `Playing` or `Won`. `Turn` is
the phase that is on the screen. It is a field of `Shown`, because a Bevy state would change a frame later than
the counters and the words.

#drawing(
  include "states.typ",
  caption: [State machine diagram of `GameState` (green) and `Turn` (yellow), which stays `Over` in `Won`. \
    Left out: the menu's Quit and Earlier games, and resuming in `Counting` or `Answering`.],
) <states>

*A phase shows, and the session decides.* `Turn` follows the session's events as they are played, and sets
what is lit and what the keys can reach. A press in any phase becomes a request. Unless the phase
waits for a person, the screen is behind the session, so the request is refused. It is dropped and never kept, since a
kept press would roll for the next player. For the same reason a press on a die, on Roll dice or on a button
after a win counts only after 400 ms without one.

*There is one way in.* A new game, a restart and a resumed game all go through `begin`, which replaces
`TurnOrder` and raises `GameBegan`. That makes a new `Playback` and `Shown`, and clears the counters away, so no
old event or animation can reach a new game. A game that was saved between rolling two dice and choosing one
goes from `Starting` to `Choosing`, with the same dice.

*An extra roll is not a special case.* After a six, `Awaiting` simply names the same player, and the phase
returns to `Waiting` as usual.

*The menu is a state of its own.* `Menu` says which dialog is open, over any screen. While it is not `Closed`,
playback and the game's clock are paused, so no phase needs a paused twin.

#pagebreak(weak: true)
= One roll

@one-roll follows a person's roll of one die, from the press to the next turn. The order is the point:
check, decide, save, and only then show.

#drawing(
  include "one-roll.typ",
  caption: [Sequence diagram of one roll. The grey bars are values of `Shown::turn`, \ and the blue area runs on
    the disk's queue while frames go on.],
) <one-roll>

By the time the die starts to tumble, the move has been made and flushed to the disk. `cues` cuts it into
beats: `Throw`, `SetOff`, a `Hop` for each cell, a `Meet` and a `Take` for each jump, and finally `Arrive`. A
countdown ends each beat, not its tween, and `Shown` takes the new position only then. An animation thus
decides nothing. Instant speed gives the same beats no time, and reduced motion acts them without flourishes.

When a computer's pause ends, `Playback` raises `Advance`, which joins the diagram where `Act` does. With two
dice the first event is `RolledTwo`, and the pair is saved before it is shown. The terminal makes the same calls
to `Session`, without a queue, and prints the events.

= Odds and the computer

A lone counter's game is a Markov chain. `odds` asks `step` what each face does from each square, and
solves the chain for the mean and the spread; the chances to win follow from each player's distribution.
Players who bump each other are not independent. For two, every pair of positions is solved; for more, the
answer is simulated and labelled as an estimate. The methods and their speed are in #manual("odds").

With one die a computer has nothing to decide. With two, an `Oracle` chooses from the positions and the two
faces, never from the rolls to come. The same `Oracle` gives the live chances and the story of a finished
game, so they agree with the way that the best computer plays.

= Error handling

What can be checked is checked at the edge, before a game starts, and is refused with its cause. Once a game
is under way, nothing short of a bug or a graphics failure stops it. `rules` and `odds` return error
enumerations that a caller can match on, and `text` words each as a `Phrase`. `store` turns its troubles into notices, each given once, which the
window and the terminal show in their own ways. @errors lists the cases.

#figure(
  table(
    columns: (auto, auto, 1fr),
    table.header[What goes wrong][Carried by][What the player gets],
    [A bad flag or name], `BadInput`, [One line and exit status 2, before any window opens.],
    [A mistake in a board file], `BoardFileError`, [The file, line and cause. Other boards still load.],
    [An unplayable board], `Unplayable`, [The cells at fault. The game does not start.],
    [A late or repeated press], `Refused`, [Nothing: the game is unchanged.],
    [An event that does not fit], `OutOfStep`, [A bug: `snl` stops, and the window logs it.],
    [A damaged or newer file], `Unreadable`, [A notice. The file is set aside, never overwritten.],
    [A full or read-only disk], `io::Error`, [One warning. Play goes on, and each roll tries again.],
    [A board's picture is unusable], [a notice], [The reason, and the drawn board in its place.],
    [No sound device], [nothing], [A silent game.],
    [No display or graphics], [the panic hook], [A plain message that points to `snl play`, and status 2.],
    [A panic in the window or a job], [the panic hook], [The place of `crash.log`. The game is already saved.],
  ),
  caption: [Failures, and how each is handled.],
) <errors>

Bevy panics when it finds no display or graphics, so the panic hook tells those cases from a bug by where
and how early they happen. Names stay text wherever they go: control characters are kept from
the terminal, and a board's name is escaped in SVG and reduced to letters and digits in a file name.

= Testing

Most behaviour is tested at the lowest level that can show it, and a few tests prove that the real programs
are wired together (@tests). Dice are seeded or scripted, and the headless window's clock and jobs are stepped by the
test, so results do not depend on the machine's speed. `.ci/run` runs the formatter, the linters and every test.

#figure(
  table(
    columns: (auto, 1fr),
    table.header[Level][What it shows],
    [Worked cases], [Each rule, as a position, some rolls and the result.],
    [Properties], [On generated boards and rules, a game ends, its moves join up, and it reads back as it was
      saved. A mangled file is read or refused, without a panic.],
    [Cross-checks], [The odds match an independent implementation, and simulation matches the odds.],
    [Fixed answers], [A seed still gives the same rolls and boards, and a sample of each file format still opens.],
    [Structure], [Modules and the window's parts use only earlier ones. The code and the Fluent file agree.],
    [Headless window], [Whole games by injected touch, mouse, keys and gamepad; layout at seven sizes; random input. Nothing
      seen, heard or printed runs ahead of the screen, and a late job holds up nothing else.],
    [Real programs], [`snl` through pipes, killed at random moments, and running the manual's examples. The window on
      a virtual display, with real clicks and keys, a real sound server and the Orca screen reader.],
  ),
  caption: [Levels of testing.],
) <tests>

One driver works the real window, both for `tests/window` and for `cargo xtask`, which makes the screenshots, the
video and the window's benchmark. Speed and memory are measured beside a baseline, not asserted in tests; the figures are in
#manual("odds") and #manual("contributing"). Some things remain untried. The site has run on no real phone. The Windows packages have run only under
Wine, and the macOS package has not been built or run. Touch and gamepads are tested with
injected events, not with real devices.

= Requirements

@requirements gives, for each requirement, the main file under `src/` that meets it and one test that checks it.
`scripts/test NAME` runs a test. Building this report fails if one of these files or tests has gone.

#show figure: set block(breakable: true)
#figure(
  include "requirements.typ",
  kind: table,
  caption: [Requirements, and where each is met.],
) <requirements>

#context assert(counter(page).final().first() <= 10, message: "the report is over 10 pages")
