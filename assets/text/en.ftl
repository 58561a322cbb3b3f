### Every word of Snakes and Ladders, in English.
### The format is Fluent: https://projectfluent.org

game-title = Snakes and Ladders

## The language itself

# As its own speakers write it.
language-name = English
# ltr, or rtl for right to left.
language-direction = ltr
language-title = Language
language-unknown = there is no language { $typed }; the languages are { $tags }
# $count mistakes were found. $reason is the first, and one of the three after this.
language-file-faulty =
    { $count ->
        [one] Line { $line } of the translation { $file } is left out: { $reason }.
       *[other] Line { $line } of the translation { $file } is left out: { $reason }. It has { $count } mistakes in all.
    }
language-bad-syntax = it is not a message such as menu-quit = Quit, or a bracket is missing
language-no-such-message = the game has no message called { $id }
language-no-such-argument = that message is not given { $argument }
language-file-unused = The translation { $file } is not used: { $reason }.
language-file-too-large = it is over { $megabytes } MB
language-file-bad-name = its name must be a language's code, such as nl.ftl

## The desktop's list of programs

desktop-kind = Board Game
desktop-comment = Climb the ladders and dodge the snakes
# Words to search by, each followed by a semicolon.
desktop-keywords = dice;family;children;chutes;

## Lists. $list is the items so far.

list-comma = { $list }, { $next }
list-and = { $list } and { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

## A game as a whole

game-starting = The game is starting. All counters are on square 0.
game-resuming = Welcome back! The game goes on where it stopped.
game-standing = { $name } on { $cell }

## Names that the game gives. They are stored in English, and translated only to be shown.

name-player = Player { $number }
name-computer = Computer
# The second or a later one of that name.
name-numbered = { $name } { $number }
name-first-steps = First Steps
name-bunny-hop = Bunny Hop
name-coral-reef = Coral Reef
name-star-voyage = Star Voyage
name-jungle-trek = Jungle Trek
# A board that was made on the spot.
name-surprise = Surprise
name-own-board = My board
# The player's copy of a board.
name-own-copy = My { $board }

## A player's name that cannot be shown as it is. $end is its last letter.

name-invisible = (no name)
name-cut-short = { $start }…{ $end }

## A move. These have no full stops, since the window shows them one at a time.
## $face is the number on a die; $from, $to, $last and $cell are squares.

move-turn = { $name }'s turn
move-rolled = { $name } rolled { $face }
move-rolled-two = { $name } rolled { $first } and { $second }
move-chose = { $name } chose { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } is enough to reach { $last }
move-bounced = Too high: bounces off { $last }, back to { $to }
move-needs-exact = Too high: needs exactly { $face }
move-needs-entry = Needs a { $face } to start
move-sent-home = Three sixes! Back to the start
move-ladder = Ladder! { $from } to { $to }
move-snake = Snake! { $from } to { $to }
move-snake-to-the-start = Snake! From { $from } back to the start
move-miss-turn = Miss a turn!
move-roll-again = Roll again!
move-missed = { $name } misses a turn
move-square-rolls-again = { $name } rolls again
# What is written on the square.
move-words = “{ $words }”
move-now-on = Now on { $cell }
move-still-on = Still on { $cell }
# $names is a list of $count players.
move-bumped =
    { $count ->
        [one] Bump! { $names } goes back to the start
       *[other] Bump! { $names } go back to the start
    }
move-rolls-again = A six! { $name } rolls again
move-winner = { $name } wins!
ending-team-home = Everybody is home!
ending-nightfall = Night has come. Shall we try again?
# For a game that was ended early, and that nobody has won.
ending-early = Well played, everybody!

## The team game. $name has rolled, and $friend is whose counter moves.

team-goes = { $name } goes
team-helps = { $name } helps { $friend }
# On a square that would miss a turn in a race. It uses two rolls of the day.
team-hourglass = Tick tock! Time flies
team-day-left =
    { $rolls ->
        [one] { $rolls } roll before night
       *[other] { $rolls } rolls before night
    }
team-goal = Get home before night!
team-who-goes = Who goes?
team-who-goes-name = { $name }, who goes?
# On the big button, which moves this player's counter.
team-move = Move { $name }
# Read out for each counter's own button, and before the choice: "Red: to 4, ladder to 14".
team-choose = Choose { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } is home!
team-home = Home before night!
team-lanterns = Here come the lanterns
team-good-night = Good night!

## Questions. $answer is the right one, and $given the player's.

question-for-ladder = { $name }, answer to climb the ladder!
question-for-snake = { $name }, answer to escape the snake!
question-for-star = { $name }, answer for a star!
# To a player who can earn no more stars just now.
question-for-fun = { $name }, here is your question!
question-dots = How many dots?
question-dots-counted = Dots: { $count }
question-sum = What is { $first } plus { $second }?
question-product = What is { $first } times { $second }?
question-difference = What is { $first } minus { $second }?
question-quotient = What is { $first } divided by { $second }?
# $choices is a list of all but the $last.
question-read-out = { $question } { $choices }, or { $last }?
question-right = That's right!
question-wrong = Good try! The answer is { $answer }
question-ladder-missed = No climb this time
question-snake-escaped = Phew! The snake lets go
stars-count = Stars: { $stars } of { $most }
# A charm is a lucky amulet, which saves its owner from one snake.
stars-charm = Charm against snakes: ready
stars-charm-made = Five stars make a charm!
stars-charm-spent = The charm works! The snake lets go
question-score =
    { $asked ->
        [0] { $name } had no questions
       *[other] { $name }: { $right } of { $asked } right
    }
question-correction = { $answer }, not { $given }

## Sets of questions, in at most 14 characters

questions-dots = Count the dots
questions-sums = Sums to { $most }
questions-minus = Minus to { $most }
# $tables is a number, or a list of them.
questions-times = Times { $tables }
questions-divide = Divide by { $tables }
questions-dividing = Dividing
# The title of the dialog in which times tables are chosen, and its button for all of them.
questions-tables = Tables
questions-all-tables = All
questions-times-tables = Times tables
questions-own = From the file

## What each player knows

progress-title = Progress
progress-save = Save as CSV
progress-saved = The table is saved as { $file }
progress-tally = Right: { $right }, wrong: { $wrong }
progress-none = Nobody has answered a question yet. Progress is kept for players who have a name.
# These three say how a player stands with one question.
progress-known = known
progress-learning = learning
progress-missed = missed
progress-counts = Known: { $known }, learning: { $learning }, missed: { $missed }
progress-topic = { $topic }: { $known } of { $all } known
# The heading of the questions that a player keeps missing.
progress-hardest = Finds hard
# A comma or a semicolon: whichever Excel expects where this language is spoken.
csv-separator = ,
# The headings of a table's columns.
csv-player = player
csv-question = question
csv-right = right
csv-wrong = wrong
csv-status = status

## A person counting their own move. $steps is how many are left; $cells lists their squares.

count-hop =
    { $from ->
        [0] Count { $steps }, starting on 1
       *[other] Count on { $steps } from { $from }
    }
count-hops-left =
    { $steps ->
        [one] One more hop
       *[other] { $steps } more hops
    }
count-hop-hint = Not that one. Look for { $cell }
count-hop-help = { $cell } is in the ring. Press it!
count-point = Where will you land?
count-point-sum = { $from } + { $face }. Where will you land?
count-point-tip = Count on { $steps } from { $from }
count-point-hint = Not quite. Count on { $steps } from { $from }
count-point-help = Count with me: { $cells }
count-well-done = Well done!

## The voice

voice-hello = Hello! I will read the game to you.
voice-gives-way = A screen reader seems to be running, so the voice is off. To hear it anyway, press Voice.
voice-not-in-this-language = The voice is off, because this device has no voice for this language. Add one in its speech settings.
voice-missing = The voice is off, because this computer has no speech voice. Add one in the system's speech settings.
voice-missing-on-linux = The voice is off, because no speech service was found. Install speech-dispatcher and its espeak-ng voice.
voice-broken = The voice is off, because the computer's speech has stopped answering. Press Voice to turn it on again.

## Why a question file cannot be used. $written is quoted from it.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, line { $line }: { $cause }
# Where a file's name would stand.
questions-pasted = Pasted questions
questions-on-line = line { $line }: { $cause }
questions-spreadsheet = this spreadsheet is damaged, locked or of a kind that the game cannot read. Open it, choose Save As, and pick CSV, XLSX or ODS
questions-not-text = this is not plain text, or it is UTF-16 without its mark. Save the questions from a spreadsheet as CSV UTF-8
questions-too-big-unpacked = it is over { $megabytes } MB once unpacked, the most that a question file may have
questions-too-wide = it has over { $columns } columns, the most that a question file may have
questions-too-big = it is over { $megabytes } MB, the most that a question file may have
questions-too-many = it has over { $rows } rows, the most that a question file may have
questions-none = there are no questions in it. Each row needs a question, then its answer
questions-open-quote = a quotation mark is never closed
questions-no-question = this row has no question
questions-no-answer = { $written } has no answer
questions-title-or-no-answer = { $written } has no answer. If it is a title, put the heading Question, Answer under it
questions-no-wrong = { $written } has no wrong answer to offer. Add one in the next column, or a question with another answer
questions-long-question = a question may have at most { $most } characters
questions-long-answer = an answer may have at most { $most } characters
questions-not-a-choice = the right answer is given as { $written }, which is none of the choices
# $cell is such as C4, and $written what it now holds.
questions-date = the spreadsheet has made { $cell } a date or a time, { $written }. Format the cell as text, and type it again
questions-formula = the formula in { $cell } gives { $written }
questions-changed = it has changed since you checked it. Open it again

## Why the reading of a question file is in doubt. $column is a letter; so are $first and $second, or else sheets' names.

questions-doubt-no-answer = no column is marked as the right answer
questions-doubt-column = it is not clear what column { $column } holds
questions-doubt-two-answers = columns { $first } and { $second } could each be the right answer
questions-doubt-key = column { $column } could name the right answer in more than one way
questions-doubt-sheets = the sheets { $first } and { $second } could each hold the questions
# Where nobody can be asked. $cause is one of those above.
questions-doubt = { $cause }. Open the file in the game's window, which asks, or use one sheet headed Question, Answer, Wrong answer

## What the heading of a question file may call its columns, with commas between. The words of
## every language are always understood. Capitals and accents do not matter.

questions-heading-question = question, questions, question text, q, prompt
questions-heading-answer = answer, answers, ans
# With another word, as in "Correct option", these mark the column that says which answer is right.
questions-heading-right = right, correct, key, right answer, correct answer, answer key
questions-heading-choice = option, options, opt, choice, choices, alternative, alternatives, possible answers
questions-heading-wrong = wrong, incorrect, distractor, distractors, distracter, decoy, foil
questions-heading-explanation = explanation, explanations, rationale, reason, why
# The two sides of a word list. Two languages will do as well.
questions-heading-term = word, words, term, front, vocabulary, English, French, Spanish, German
questions-heading-definition = meaning, definition, translation, back
# Columns that are passed over.
questions-heading-number = no, nr, num, number, id, index, row, serial
questions-heading-other = note, notes, comment, comments, hint, hints, topic, category, level, points, marks, score, subject, difficulty, tag, tags, time, timer, seconds, duration, type, image, picture, audio, video, link, url, week, unit, lesson, chapter, page, grade, year, class, stage, author, source, date, status, feedback, standard, skill, keywords, key words, example, accepted, synonym, synonyms

## The example of a question file

questions-example-name = Animal questions
# A title, a heading in the words above, and a row for each question. Cells are parted by |.
questions-example =
    Animals: questions for Snakes and Ladders
    Question | Answer | Wrong answer | Wrong answer
    How many legs has a spider? | 8 | 6 | 10
    What does a tadpole grow into? | A frog | A fish | A duck
    Which of these can fly? | A bat | A penguin | An ostrich
    A whale is a fish. True or false? | False | True
    What do bees make? | Honey | Milk | Silk
    Three ducks are swimming, and two more come. How many are there now? | 5 | 4 | 6
    Which animal carries its house on its back? | A snail | A worm | A slug
    What is a baby cat called? | A kitten
    What is a baby dog called? | A puppy
    What is a baby sheep called? | A lamb
    What is a baby horse called? | A foal
    How many legs has a snake? | 0 | 2 | 4

## Places, from 1 to 4

place-taken =
    { $place ->
        [1] { $name } is first!
        [2] { $name } is second!
        [3] { $name } is third!
       *[4] { $name } is fourth!
    }
place-short =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[4] 4th
    }

## Awards, for a child of five. A title is about two words, and its reason at most 24 characters.

award-most-ladders = Ladder Star
award-most-ladders-reason =
    { $ladders ->
        [one] Climbed a ladder
       *[other] Climbed { $ladders } ladders
    }
award-longest-climb = Sky Climber
award-longest-climb-reason =
    { $squares ->
        [one] Up { $squares } square at once
       *[other] Up { $squares } squares at once
    }
award-longest-slide = Super Slider
award-longest-slide-reason =
    { $squares ->
        [one] Slid down { $squares } square
       *[other] Slid down { $squares } squares
    }
award-most-snakes = Snake Friend
award-most-snakes-reason =
    { $snakes ->
        [one] Rode a snake
       *[other] Rode { $snakes } snakes
    }
award-best-comeback = Comeback Kid
award-best-comeback-reason =
    { $squares ->
        [one] Caught up { $squares } square
       *[other] Caught up { $squares } squares
    }
award-most-sixes = Lucky Six
award-most-sixes-reason =
    { $sixes ->
        [one] Rolled a six
       *[other] Rolled { $sixes } sixes
    }
award-most-steps = Happy Hopper
award-most-steps-reason =
    { $squares ->
        [one] Hopped { $squares } square
       *[other] Hopped { $squares } squares
    }
award-longest-lead = Front Runner
award-longest-lead-reason =
    { $rolls ->
        [one] In front for { $rolls } roll
       *[other] In front for { $rolls } rolls
    }
award-no-snakes = Snake Dodger
award-no-snakes-reason = Dodged every snake
award-good-sport = Good Sport
award-good-sport-reason =
    { $rolls ->
        [0] Waited so nicely
        [one] Joined in the fun
       *[other] Never gave up
    }
# These four are for helping, in the team game.
award-most-shared = Helping Hand
award-most-shared-reason =
    { $rolls ->
        [one] Shared { $rolls } roll
       *[other] Shared { $rolls } rolls
    }
award-most-ladders-found = Ladder Finder
award-most-ladders-found-reason =
    { $ladders ->
        [one] Found { $ladders } ladder
       *[other] Found { $ladders } ladders
    }
award-most-snakes-spotted = Snake Spotter
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] Spotted { $snakes } snake
       *[other] Spotted { $snakes } snakes
    }
award-most-brought-home = Home Helper
award-most-brought-home-reason =
    { $friends ->
        [one] Brought { $friends } friend home
       *[other] Brought { $friends } friends home
    }

## How each sticker is earned, for a child

award-most-ladders-goal = Climb the most ladders.
award-longest-climb-goal = Climb the longest ladder.
award-longest-slide-goal = Slide down the longest snake.
award-most-snakes-goal = Ride the most snakes.
award-best-comeback-goal = Catch up from far behind.
award-most-sixes-goal = Roll the most sixes.
award-most-steps-goal = Hop the most squares.
award-longest-lead-goal = Stay in front the longest.
award-no-snakes-goal = Dodge every snake.
award-good-sport-goal = Keep playing to the end.
award-most-shared-goal = In a team game, give your rolls to friends.
award-most-ladders-found-goal = In a team game, find the most ladders.
award-most-snakes-spotted-goal = In a team game, keep your friends off the snakes.
award-most-brought-home-goal = In a team game, bring your friends home.

## Things that a character can wear

accessory-party-hat = Party hat
accessory-bow-tie = Bow tie
accessory-sunglasses = Sunglasses
accessory-cap = Cap
accessory-scarf = Scarf
accessory-daisies = Daisy chain
accessory-wizard-hat = Wizard's hat
accessory-bow = Bow
accessory-pirate-hat = Pirate's hat
accessory-headphones = Headphones
accessory-chef-hat = Chef's hat
accessory-bandana = Bandana
accessory-cowboy-hat = Cowboy hat
accessory-top-hat = Top hat
accessory-sun-hat = Sun hat
accessory-explorer-hat = Explorer's hat
accessory-snorkel = Snorkel
accessory-star-boppers = Bobbing stars
accessory-nightcap = Nightcap
accessory-propeller-cap = Propeller cap
accessory-beret = Painter's beret
accessory-hero-mask = Hero's mask

## What earns a thing to wear. Those that end in -done are for one that has been earned.

# For somebody who has finished none yet.
goal-first-games =
    { $games ->
        [one] Finish a game.
       *[other] Finish { $games } games.
    }
goal-games =
    { $games ->
        [one] Finish { $games } more game.
       *[other] Finish { $games } more games.
    }
goal-games-done =
    { $games ->
        [1] For finishing your first game.
       *[other] For finishing { $games } games.
    }
goal-board = Finish a game on { $board }.
goal-night = Choose Night in Settings, and finish a game.
goal-world-done =
    { $id ->
        [meadow] For playing in the meadow.
        [jungle] For playing in the jungle.
        [sea] For playing under the sea.
        [space] For playing in space.
       *[night] For playing in the Night world.
    }
goal-shuffle-done = For finishing a game of Shuffle.
goal-own-board = Make a board, and finish a game on it.
goal-own-board-done = For playing on a board of your own.
goal-characters =
    { $count ->
        [one] Play as { $count } more character.
       *[other] Play as { $count } more characters.
    }
goal-characters-done =
    { $count ->
        [one] For playing as { $count } character.
       *[other] For playing as { $count } different characters.
    }

## Who is playing, and a player's album

who-title = Who is playing?
who-new = New player
# Opens the choice of character and of the way of moving. Three buttons share a phone's width.
who-character = Character
who-gone = Removed players
who-gone-hint = Choose a player to bring back, with everything that was theirs.
album = Album
album-title = { $name }'s album
# The first of five tabs: the things that a character can wear.
album-wear = Dress up
album-stickers = Stickers
album-facts = Facts
album-facts-hint = Answer a question rightly twice in a row, and its place on the map fills in.
album-worlds = Worlds
album-next = Next: { $accessory }
album-all = You have earned everything. Choose what to wear!
# Said of a sticker, or a thing to wear, that has not been earned.
album-to-come = still to come
album-stickers-hint = Every game gives you a sticker. Touch one to learn about it.
album-worlds-hint = Finish a game in a world, and its mist will clear.
album-boards-hint = The boards that you make are kept here.
album-games-here =
    { $games ->
        [one] { $games } game finished here.
       *[other] { $games } games finished here.
    }
album-games-on =
    { $games ->
        [one] { $games } game: { $boards }.
       *[other] { $games } games: { $boards }.
    }
# A title as the voice says it, before a sentence.
album-spoken-title = { $title }.

## What a parent can do with a player

player-change = Rename, merge or remove
player-hint = Nothing is deleted. A merged or removed player can be brought back.
player-rename = Rename
player-merge = Merge with another
player-remove = Remove
player-merge-hint = Who is the same person as { $name }? They will get everything in { $name }'s album.
player-merged = { $other } now has everything that was { $name }'s.
player-removed = { $name } has been removed. The arrow beside Computer brings them back.
player-is-back = { $name } is back.

## Why a player cannot be renamed, merged or removed

player-name-empty = A player needs a name.
player-name-made-up = The game uses the name { $name } itself. Choose another.
player-name-taken = There is already a player called { $name }. If they are the same person, merge them.
player-gone = That player has been removed or merged.

## Whom a board suits, in up to four words

suits-first-steps = Ages 3 and 4
suits-little-ones = Little ones
suits-young-children = Young children
suits-bigger-children = Bigger children
suits-everyone = Everyone
suits-patient-players = Patient players
suits-fans-of-surprises = Fans of surprises

## Where a die would lead, as the items of a short list: "to 4, ladder to 14"

outlook-walk = to { $to }
outlook-stay = stay on { $cell }
outlook-home = back to the start
outlook-ladder = ladder to { $to }
outlook-snake = snake to { $to }
outlook-bump = bump
outlook-miss-turn = miss a turn
# In the team game.
outlook-hourglass = uses two rolls
outlook-roll-again = roll again
outlook-win = win
outlook-two-lines =
    { $start },
    { $rest }

## When a game was last played

ago-just-now = just now
ago-minutes =
    { $minutes ->
        [one] { $minutes } minute ago
       *[other] { $minutes } minutes ago
    }
ago-hours =
    { $hours ->
        [one] { $hours } hour ago
       *[other] { $hours } hours ago
    }
ago-days =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }

## How to play. The house rules that are in force are explained among these.

how-goal = Be the first to reach the finish. On your board it is square { $last }.
how-turns = Take turns to roll, and move forward that many squares.
how-team-goal = You are all one team. Get everybody home to square { $last } before night.
how-who-goes = Take turns to roll. See where each friend would land, and choose who goes.
how-day = Each roll uses a little of the day. When the day is over, night falls.
how-rows = At the end of a row, go back to the start of the next, as in a book.
how-team-finish = Any roll that reaches or passes the last square gets a friend home.
how-team-hourglass = Stop on an hourglass and your roll uses twice as much of the day.
how-team-roll-again = Stop on a die in a circle and you roll again, without using any of the day.
how-ladders = Land on the foot of a ladder and you climb to its top.
how-ladders-with-questions = Land on the foot of a ladder, and a right answer takes you to its top.
how-snakes-with-stars = A snake's head slides you down. But five right answers make a charm, which saves you once.
how-snakes-with-questions = Land on the head of a snake, and a right answer saves you from sliding down.
how-snakes = Land on the head of a snake and you slide to its tail.
how-snakes-to-the-start = A snake whose tail leaves the board takes you back to the start.
how-miss-turn = Stop on an hourglass and you miss your next turn.
how-roll-again = Stop on a die in a circle and you roll again.

## Modes, levels and house rules. A choice's label has at most 20 characters, to fit a button.
## Its explanation is one sentence that stands alone.

mode-classic = Classic
mode-classic-explained = The same board each time, with an exact finish.
mode-shuffle = Shuffle
mode-shuffle-explained = A new board for each game, and any roll can finish.

level-easy = Easy
level-easy-explained = Chooses its die as a beginner would.
level-best = Best
level-best-explained = Always chooses the better die.

rule-team = Race or team
team-off = Race
team-off-explained = Everybody races, and the first one home wins.
team-usual = Team
team-usual-explained = Choose who goes, and get everybody home before night.
team-long = Team, long day
team-long-explained = Get everybody home before night. The day is so long that you nearly always will.
team-short = Team, short day
team-short-explained = Get everybody home before night, with half a chance and no hints.
rule-die = Numbers
die-usual = 1 to 6
die-usual-explained = The die shows 1 to 6.
die-small = Small die
die-small-explained = The die shows only 1, 2 and 3.
rule-pick = Dice
pick-off = One die
pick-off-explained = You roll one die and move by it.
pick-on = Pick from two
pick-on-explained = You roll two dice and choose which one to move by.

rule-entry = Starting
entry-any = Any roll
entry-any-explained = Any roll takes your counter onto the board.
entry-six = Need a six
entry-six-explained = Your counter waits off the board until you roll a six.
entry-one = Need a one
entry-one-explained = Your counter waits off the board until you roll a one.

rule-sixes = Rolling a six
sixes-normal = Nothing special
sixes-normal-explained = A six moves you six squares, and that is all.
sixes-again = Roll again
sixes-again-explained = A six earns you another roll.
sixes-three-home = Again, but not three
sixes-three-home-explained = A six earns another roll, but three in a row send you back to the start.

rule-jumps = Joined jumps
jumps-single = Take just one
jumps-single-explained = After one ladder or snake you stop, even where another starts.
jumps-ladder-then-snake = Ladder, then snake
jumps-ladder-then-snake-explained = A snake at the top of a ladder still bites you.
jumps-chain = Keep going
jumps-chain-explained = If a ladder or snake leaves you on another, you take that one too.

rule-bump = Landing on someone
bump-off = Share the square
bump-off-explained = Any number of counters can share a square.
bump-on = Bump them back
bump-on-explained = Land on other counters and they go back to the start.

rule-finish = Finishing
finish-exact = Exact roll
finish-exact-explained = You need the exact number to finish: roll too high and you stay put.
finish-bounce = Bounce back
finish-bounce-explained = Roll too high to finish and you walk back the extra steps.
finish-pass = Any high roll
finish-pass-explained = Any roll that reaches or passes the last square wins.

rule-real-die = Who rolls
real-die-off = The game
real-die-off-explained = The die on the screen does the rolling.
real-die-on = Our own die
real-die-on-explained = Roll a real die, then press the face that it shows.

rule-questions = Questions
questions-off = No questions
ask-turn = Every turn
ask-turn-explained = A right answer earns a star. Five make a charm against a snake.
ask-jumps = At ladders and snakes
ask-jumps-explained = A right answer climbs a ladder or escapes a snake.

## Why something is refused. These follow a colon, so they have no capital and no full stop.
## $given is what was asked for.

error-name-too-long = a name has at most { $most } characters
error-name-control = a name cannot hold the control character { $character }
error-face = a die shows 1 to 6, not { $given }
error-columns = a board has { $fewest } to { $most } columns, not { $given }
error-rows = a board has { $fewest } to { $most } rows, not { $given }
error-too-few-cells = a board has at least { $fewest } squares, and these columns and rows make only { $given }
error-jump-off-board = the jump from { $from } to { $to } leaves the board, whose squares are 1 to { $last }
error-ladder-not-up = the ladder from { $from } to { $to } must go up
error-snake-not-down = the snake from { $from } to { $to } must go down
error-shared-start = two jumps start on square { $cell }
error-on-last-cell = no snake may start on the last square, { $last }
error-last-cell = the last square must be in the top row, from { $fewest } to { $most }, not { $given }
error-no-such-cell = there is no square { $cell } on the board, whose squares are 1 to { $last }
error-cell-taken = square { $cell } can do only one thing: start a ladder or a snake, miss a turn, roll again, or finish the game
error-words = the words on square { $cell } must be one line of at most { $most } characters
# $cells is a list such as "5, 20, 31-36".
error-loop = the jumps on squares { $cells } form a loop that never ends
error-unfinishable = the board cannot be finished: the last square is out of reach from { $cells }
error-game-over = the game is over
error-choice-open = choose one of the two dice first
error-not-offered = no die showing { $face } is waiting to be chosen
error-cannot-play-on = only a won game can be played on, and only once
error-no-such-counter = that counter cannot move now
error-team-clash = in a team game any high roll finishes, any roll starts, a six earns nothing, nobody is bumped, and there is one die
error-small-die-clash = the small die has no six, to start with or to earn another roll
error-seats = a game is for 1 to { $most } players, not { $given }
# $detail is in English, for somebody who would mend a saved game.
error-impossible = the game contradicts itself: { $detail }
error-impossible-positions = its counters cannot stand where they do
error-impossible-turn = its turn cannot be as it is
error-impossible-moves = a past move does not fit its board and players
error-odds-players = odds are for 1 to { $most } players, not { $given }
error-odds-off-board = position { $cell } is off the board, whose last square is { $last }
error-odds-already-won = a player on { $last }, the last square, has already won
error-odds-stuck = a counter on { $cell } can get stuck where it will never finish
error-odds-team = odds are for a race, not for --team, where it all depends on whom the players choose to move
error-odds-no-games = a simulation needs at least one game
error-odds-too-long = games on this board under these rules go on too long to be simulated
error-turns-out-of-reach =
    a mean of { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } is out of reach for a board of { $columns } x { $rows }, on which a game usually takes about { $usual }

## What went wrong with a file. These follow a colon too.

disk-no-file = there is no such file or folder
disk-folder-in-the-way = a folder is there, not a file
disk-file-in-the-way = a file is in the way of a folder
disk-pipe-in-the-way = a pipe or a device is there, not a file
disk-bad-name = the name is too long, or not allowed
disk-in-use = another program is using it
disk-full = the disk is full
disk-read-only = the disk is read-only
disk-denied = permission is denied

## Some of the refusals again, as whole sentences for the window

notice-name-too-long = A name has at most { $most } characters.
notice-name-control = A name cannot hold the control character { $character }.
notice-seats = A game is for 1 to { $most } players, not { $given }.
notice-loop = The jumps on squares { $cells } form a loop that never ends.
notice-unfinishable = The board cannot be finished: the last square is out of reach from { $cells }.
notice-impossible = The game contradicts itself: { $detail }.

## Notices about files. $reason is what went wrong with a file or a picture.

notice-cannot-save = Cannot save in { $folder }: { $reason }. You can still play, but the game may not be kept.
notice-cannot-read = Cannot read { $path }: { $reason }.
# It follows the notice that gives the cause.
notice-not-saved = Cannot save the game until that is put right. You can still play.
notice-locked-out = Another program, perhaps a paused copy of this game, is holding the lock { $file }. You can still play: games and wins are kept, and join the others once the lock is free.
notice-busy = Another copy of the game is using the saved files. Close it, and try again.
notice-no-lock = Cannot lock { $file }: { $reason }. You can still play, but run only one copy of the game at a time.
# $mistake begins with the file's name.
notice-board-left-out = A board was left out. { $mistake }
notice-old-questions = The questions are as they were last time. { $mistake }
notice-questions-lost = The game's copy of the questions in { $file } is lost, so the game goes on without them.
notice-bad-picture = Cannot show the picture { $file }: { $reason }. The board is drawn instead.

## Backups

backup-title = Backup
backup-hint = One file holds your boards, photos, games, questions and stickers. Restore it in any other copy of the game: it adds, and never overwrites.
backup-may-be-cleared = This browser may clear your boards and stickers, as Safari does after a week away.
backup-is-in-the-menu = Keep them safe with Backup, in the menu.
backup-save = Save a backup
backup-restore = Restore a backup
backup-saved = Saved the backup as { $file }
backup-no-dialog = This computer has no dialog for opening a file. Drop the backup on this window.
# $things is a list of the nine after these four.
backup-written = The backup { $file } holds { $things }.
backup-written-empty = The backup { $file } is empty: nothing has been kept here yet.
backup-restored = Added from the backup: { $things }.
backup-nothing-new = The backup has nothing that is not here already.
backup-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
backup-deleted-boards =
    { $count ->
        [one] { $count } deleted board
       *[other] { $count } deleted boards
    }
backup-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
backup-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
backup-games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
backup-finished-games =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
backup-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
backup-questions =
    { $count ->
        [one] { $count } set of questions
       *[other] { $count } sets of questions
    }
backup-translations =
    { $count ->
        [one] { $count } translation
       *[other] { $count } translations
    }
backup-settings = the settings
# $reason is one of those after these three, or what went wrong with a file.
backup-refused = Cannot restore { $file }: { $reason }. Nothing was changed.
backup-not-written = Cannot write the backup { $file }: { $reason }.
backup-left-out = { $file } is left out of the backup: { $reason }.
backup-not-one = it is not a backup of this game
backup-damaged = it is damaged or cut short
backup-newer = it is from a newer version of the game
backup-too-large = a backup may have at most { $megabytes } MB, once unpacked too, and { $files } files
backup-in-the-way = another file has that name
backup-would-empty = there is nothing here to back up, and an earlier backup has that name
# $name is a file inside the backup.
backup-file-missing = { $name } is missing from it
backup-file-foreign = it has { $name }, which does not belong in a backup
backup-file-too-large = { $name } in it is over { $megabytes } MB
backup-file-damaged = { $name } in it cannot be read ({ $detail })
# The restore has left $file for a person to look at.
backup-other-translation = The backup's translation differs from yours, which stays in use. The other is now { $file }

## Stored files that cannot be read. $complaint is one of the sentences after these two.

stored-set-aside = { $complaint } It has been set aside as { $file }
stored-left-alone = { $complaint } It has been left as it is, at { $file }
stored-game-damaged = A saved game is damaged ({ $detail }).
stored-game-newer = A saved game is from a newer version of the game.
stored-settings-damaged = The settings file is damaged ({ $detail }).
stored-settings-newer = The settings file is from a newer version of the game.
stored-answers-damaged = The answers of one game are damaged ({ $detail }).
stored-answers-newer = The answers of one game are from a newer version of the game.
stored-questions-damaged = The game's copy of some questions is damaged ({ $detail }).
stored-questions-newer = The game's copy of some questions is from a newer version of the game.
stored-draft-damaged = An unfinished board is damaged ({ $detail }).
stored-draft-newer = An unfinished board is from a newer version of the game.
stored-players-damaged = The list of players is damaged ({ $detail }).
stored-players-newer = The list of players is from a newer version of the game.
stored-history-damaged = The history of finished games is damaged ({ $detail }).
stored-history-newer = The history of finished games is from a newer version of the game.
# $keys is a list of $count keys, which are never translated.
stored-settings-misread =
    { $count ->
        [one] The setting { $keys } in { $file } was not understood, so it has its usual value.
       *[other] The settings { $keys } in { $file } were not understood, so they have their usual values.
    }
# Each is a $detail of a damaged game.
stored-bad-quiz = its questions do not fit its moves and players
stored-bad-margin = the picture's margin is out of range

## Why a picture cannot be shown

picture-damaged = it is damaged
picture-not-a-file = it is not a file
picture-unknown-format = it is not a PNG or JPEG picture
picture-too-many-bytes = it is over { $megabytes } MB
picture-too-many-pixels = it is over { $megapixels } megapixels
picture-not-printed = the picture { $file } cannot be printed: { $reason }
picture-not-opened = { $file } cannot be opened: { $reason }

## Why a board cannot be found or read. Keys and commands are never translated.
## $written is quoted from the file.

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = there is no such board or file; `snl board list` shows the boards
board-misspelt = there is no such board or file; did you mean `{ $meant }`?
board-is-a-mode = there is no such board or file; Shuffle is a mode, so use --mode shuffle
board-is-a-folder = this is a folder, not a board file
board-is-a-picture = this is a picture; open it under Make a board, or name it in a board file, as in picture = "scan.jpg"
board-too-large = it is over { $megabytes } MB, too large to be a board file
board-not-plain-text = a board file must be saved as plain text, or from a spreadsheet as CSV. UTF-16 needs its mark
board-empty = the file is empty; a board needs a line such as ladders = [[4, 14]]
board-newer = this board needs a newer version of the game
board-syntax = cannot read `{ $written }`. A line of a board looks like this: ladders = 3-11, 8-20
board-bad-json = cannot read `{ $written }`: a quotation mark, comma or bracket is missing or extra. A board in JSON looks like this: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = each row needs two squares, from and to, such as 4,25, not { $written }
board-open-bracket = a bracket of `{ $key }` is never closed, or is closed twice. A list looks like this: ladders = [[3, 11], [8, 20]]
board-open-quote = a quotation mark is never closed in { $written }. Text looks like this: name = "Our board"
board-key-repeated = `{ $key }` is given twice
board-bad-squares = `squares` is the number of the last square, such as 18, not { $written }
board-bad-path = `path` is "winding", or "rows" if every row runs from left to right, not { $written }
board-bad-cells = `{ $key }` is a list of squares such as 7, 12, not { $written }
board-bad-words = under [words], each line is a square and its words, such as 5 = "because", not { $written }
board-words-twice = square { $cell } is given words twice
board-has-no-size = { $fault }. A board is 10 by 10 unless its file has lines such as columns = 12 and rows = 12
board-key-twice = `{ $key }` is given twice, here and on line { $line }
board-key-misspelt = unknown key `{ $key }`; did you mean `{ $meant }`?
board-key-unknown = unknown key `{ $key }`; the keys are { $keys }
board-name-too-long = a board's name has at most { $most } characters
board-bad-name = `name` is text in quotes, not { $written }
board-bad-side = `{ $key }` is a whole number from { $fewest } to { $most }, not { $written }
board-bad-list = `{ $key }` is a list of pairs such as [{ $example }], not { $written }
board-bad-pair = each of `{ $key }` is a pair such as { $example }, not { $written }
board-bad-cell = a square is one of the numbers on the board, not { $written }
board-bad-picture = `picture` is a file name in quotes, with / after any folder, not { $written }
board-bad-margin = `margin` is a share of the picture, from 0 to under 0.5, such as 0.04, not { $written }
board-bad-theme = `theme` is one of { $themes }, in quotes, not { $written }
board-bad-version = `version` is a whole number up to { $version }, not { $written }
board-shared-start = two jumps start on square { $cell }: to { $first } on line { $line }, and to { $second } here
board-ladder-not-up = the ladder from { $from } to { $to } must go up: write its foot first
board-snake-not-down = the snake from { $from } to { $to } must go down: write its head first

## Lines on standard error

stderr-error = error: { $message }
stderr-warning = warning: { $message }
stderr-note = note: { $message }

## Flags that cannot be used. Flags and commands are never translated.

flag-no-such-value = no such value
flag-bad-size = give a width and a height of 1 to { $most }, such as 1280x800
flag-bad-turns = give a number of turns above 0, such as 30
flag-no-questions = there is no file { $typed }, and { $part } is not one of dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables, or tables from 2 to 12 as in times-2,5,10 and divide-3,4. Join several with +
flag-no-player = there is no player called { $typed }
# $flag and $other are flags. $reason is error-team-clash or error-small-die-clash.
flag-clash = { $flag } does not go with { $other }: { $reason }
flag-dice-too-high = --dice gives a { $face }, but with --die 3 the die shows only 1, 2 and 3
flag-no-save = there is no saved game to resume
flag-no-save-but-others = there is no saved game to resume; `snl games` lists the unfinished ones
flag-no-game = there is no game { $number } to resume
flag-no-game-but-others = there is no game { $number } to resume; `snl games` lists the unfinished ones
flag-positions-differ =
    { $given ->
        [one] --players is { $players }, but --at gives { $given } position
       *[other] --players is { $players }, but --at gives { $given } positions
    }

## Questions in the terminal. Enter alone answers $usual.

ask-players = How many players, 1 to { $most }? [{ $usual }]
ask-name = Name of player { $number }? [{ $usual }]
ask-die = Move by { $first } or { $second }? [{ $usual }]
# In a team game. The answer is a player's number. A short day does not say which Enter takes.
ask-counter = Who goes? [{ $usual }]
ask-counter-unaided = Who goes?
# The answers are y and n in every language.
ask-finish = Finish the game now, y or n? [n]
ask-play-on-alone = Keep playing until everybody is home, y or n? [n]
ask-play-on = Keep playing for the other places, y or n? [n]
# $turn is move-turn.
ask-roll = { $turn }. Press Enter to roll.
ask-roll-with-keys = { $turn }. Press Enter to roll { $keys }
ask-real-die = { $turn }. What did you roll?
ask-real-dice = { $turn }. What two numbers did you roll?
ask-other-die = And the other die?
ask-answer = Your answer:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
# The keys are ? and q in every language.
ask-roll-keys = (? rules, q quit)
# So is f, which ends the game now.
ask-roll-keys-and-finish = (? rules, f finish, q quit)
# $reason is a refusal, or one of the hints.
ask-again = Sorry, { $reason }.
ask-players-hint = type a number from 1 to { $most }
ask-yes-or-no-hint = type y or n
ask-die-hint = type { $first } or { $second }
ask-counter-hint = type one of these numbers: { $numbers }
ask-answer-hint = type one of the answers, or its letter
ask-real-die-hint = type the number on your die, from 1 to { $most }
ask-real-dice-hint = type the numbers on your two dice, each from 1 to { $most }, such as 2 3

## A game in the terminal

snl-heading = { $title }: { $board }
snl-players = Players: { $players }
snl-computer = { $name } (computer)
snl-old-game-kept = Your unfinished game ({ $standings }) will be kept: see `snl games`.
snl-game-facts =
    { $rolls ->
        [one] The game took { $rolls } roll. Its seed was { $seed }.
       *[other] The game took { $rolls } rolls. Its seed was { $seed }.
    }
snl-playing-on = The others play on for their places.
snl-playing-on-alone = { $name } plays on.
snl-next-turn-lost = The next turn is lost
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Goodbye.
snl-goodbye-saved = The game is saved. Go on with it: snl play --resume

## A board drawn in the terminal

# On the last square, at most four columns wide.
grid-finish = WIN
grid-ladders = Ladders:
grid-snakes = Snakes:
grid-jump = { $from } to { $to }
grid-no-jumps = none
grid-miss-turn = Miss a turn:
grid-roll-again = Roll again:
grid-straight-rows = Every row runs from left to right.
grid-words = Words:
grid-word = { $cell } { $words }

## `snl board`, `snl games`, `snl history` and `snl man`. $detail is in the system's words.

snl-board-with-seed = { $board }, seed { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Put your own board files in { $folder }
snl-show =
    { $squares ->
        [one] { $board }: { $squares } square
       *[other] { $board }: { $squares } squares
    }
snl-show-seeded =
    { $squares ->
        [one] { $board }: { $squares } square, seed { $seed }
       *[other] { $board }: { $squares } squares, seed { $seed }
    }
# A comment in a board file, so one line. $turns always has a decimal place.
snl-new-board-length = One player needs a mean of { $turns } turns under Classic's rules.
snl-exported = Wrote { $file }: { $board }
snl-export-bad-ending = { $file }: the name must end in .svg, .png or .pdf
snl-export-kit-is-pdf = { $file }: a kit has several pages, so the name must end in .pdf
snl-export-over-picture = { $file } is the board's own picture; choose another name
snl-export-no-folder = there is no such folder
snl-cannot-write = cannot write { $file }: { $detail }
snl-cannot-write-in = cannot write in { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
snl-wrong-answers = not { $answers }
snl-no-games = There are no unfinished games.
snl-resume-one = Go on with one: snl play --resume N
snl-no-history = No game has been finished yet.
snl-stickers = { $name }'s stickers: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

## The headings of their tables

column-board-name = Name
column-size = Size
column-ladders = Ladders
column-snakes = Snakes
# When the game was last played.
column-played = Played
column-board = Board
column-players = Players
# A player's name.
column-name = Name
column-wins = Wins
column-team-wins = Team wins
column-games = Games

## `snl odds`

odds-from-start = { $board }: turns for one player alone, from the start
odds-from-square = { $board }: turns for one player alone, from square { $cell }
odds-mean = Mean
odds-spread = Spread
odds-deviation = { $turns } (standard deviation)
odds-median = Median
odds-shortest = Shortest
# One bar of the chart covers $turns.
odds-chart =
    { $turns ->
        [1] Chance to finish in each turn
       *[other] Chance to finish in each { $turns } turns
    }
# At most six characters.
odds-chart-axis = turn
odds-win-exact = Chance to win (exact)
odds-win-estimated = Chance to win (an estimate, with a standard error of { $percent }%)
odds-player = Player { $number } on { $cell }

## `snl simulate`

# $total is $games as it is shown, with its thousands marked.
simulate-progress =
    { $games ->
        [one] { $played } of { $total } game, { $time } left
       *[other] { $played } of { $total } games, { $time } left
    }
simulate-games = Games played
simulate-mean = The winner's mean turns
simulate-wins = Games won
simulate-player = Player { $number }

## Why an action changed nothing

session-out-of-step = a move does not follow from those before it

## Words that are drawn

art-start = START
art-finish = FINISH
# The logo, from left to right, between a snake and a ladder. The snake stands for an S that begins
# the left word, and the ladder for an L that begins the right. A part may be empty: {""}
art-logo-left = Snakes
art-logo-between = &
art-logo-right = Ladders
art-not-drawn = the board could not be drawn: { $cause }
art-no-area = it has no area
art-no-font = The print leaves out what no font on this computer has: { $letters }
kit-start = Everybody starts off the board, so a 1 takes you to square 1.
kit-counters = Counters
kit-counters-how = Cut along the solid lines and fold along the dashed ones. Glue one flap onto the other to make a base.
kit-dice =
    { $count ->
        [one] The die
       *[other] The dice
    }
kit-dice-how = Cut and fold in the same way, with the spots outside. Glue each tab inside its neighbour.
kit-day = The day
kit-day-how = Use the track for your number of players, and tick off a circle for each roll. When only the moon is left, night falls.
kit-day-length =
    { $players } players: { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }

## Characters and themes

counter-fox = Fox
counter-frog = Frog
counter-chick = Chick
counter-bunny = Bunny
counter-cat = Cat
counter-robot = Robot
theme-name =
    { $id ->
        [garden] Garden
        [night] Night
        [meadow] Meadow
        [jungle] Jungle
        [sea] Under the sea
        [space] Space
        [contrast] High contrast
        [contrast-dark] High contrast, dark
       *[other] { $id }
    }
theme-unknown = there is no theme { $typed }; the themes are { $themes }

## Any dialog of the window

ui-close = Close
ui-previous-page = Previous page
ui-next-page = Next page
ui-page = { $page } of { $pages }
# How a screen reader names a control and what it is set to.
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

## Setup. $number is a seat, from 1 to 4.

setup-players = Players
setup-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
setup-name-of = Player { $number }'s name
setup-counter-of = Player { $number }'s counter
setup-played-by-computer = { $counter }, played by the computer
setup-person = Person
setup-computer = Computer
setup-moving = How will you move?
setup-computer-moves = The computer rolls and moves by itself.
setup-watch = Watch
setup-hop = Hop it myself
setup-point = Where will I land?
setup-questions-all = Everybody
setup-questions-of = { $name }'s questions
setup-example-questions = Example file
setup-open-questions = Open a file
setup-question-files = Spreadsheets and lists of questions
setup-own-questions = Your own
setup-questions-no-dialog = No file dialog could be opened. Drop the file on this window, or start the game with --questions FILE.
setup-questions-read =
    { $count ->
        [one] The next game asks the question in { $file }
       *[other] The next game asks the { $count } questions in { $file }
    }
setup-write-name = Name
setup-computer-joins = The computer will play with you
# The title of the choice of how well computers play.
setup-computers-level = Computer
setup-choose-counter = Who will you be?
setup-preview = The board that will be played
setup-boards = Boards
setup-shuffle-again = Shuffle again
setup-house-rules = House rules
# On the button for House rules: the first rule that has been changed, and how many more have.
setup-rule-and-more = { $rule } +{ $more }
# A short word on the button that opens the questions.
setup-learn = Learn
setup-rules-hint = Press a rule to change it.
setup-start = Start game
setup-continue = Continue
setup-new-game = New game
# Each player's character and square follow it.
setup-last-game = Last game:
setup-game-waits = { $board }: your game is waiting
setup-length-seconds = { $board }: under a minute
setup-length-minutes =
    { $minutes ->
        [one] { $board }: about { $minutes } minute
       *[other] { $board }: about { $minutes } minutes
    }
setup-length-hours =
    { $hours ->
        [one] { $board }: about { $hours } hour
       *[other] { $board }: about { $hours } hours
    }
setup-length-days = { $board }: would take days
setup-length-endless = { $board }: cannot be finished by these rules

## The board picker

boards-title = Boards: { $board }
boards-surprise-me = Surprise me
boards-surprise-note = Made on the spot
# A team game on a short board, and a note under its name.
boards-bedtime = Bedtime
boards-bedtime-note = Team game
# Under a board's name: "8 min · Little ones".
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } min
boards-very-long = Hours
boards-short = Short
boards-medium = Medium
boards-long = Long
boards-open = Open a file
boards-files = Board files
boards-add-your-own = Your own boards are kept in { $folder }
boards-no-dialog = This computer has no dialog for choosing a file. Put the board file in { $folder }
boards-added = Added the board { $board }. It is chosen for your next game.
boards-make = Make a board
boards-make-note = Draw your own
boards-unfinished = Unfinished
boards-change = Change
boards-change-board = Change { $board }
boards-more = More
boards-keep = Keep this board
boards-kept = { $board } is now among your boards.
boards-save-copy = Save a copy
boards-copy-saved = Saved a copy as { $file }
boards-no-save-dialog = This computer has no dialog for saving a file, so the copy is { $file }
boards-delete = Delete
boards-deleted = { $board } is deleted. To bring it back, press Boards, More, Deleted boards.
boards-changes-deleted = Your changes are deleted. { $board } is as it was.
boards-deleted-title = Deleted boards
boards-none-deleted = No board has been deleted.
boards-bring-back = Bring back
boards-bring-back-board = Bring back { $board }

## The editor

editor-board = The board
editor-name = Board's name
editor-words-on = Words on square { $cell }
editor-words-hint = Type here
editor-tools = Tools
editor-jumps = Draw
editor-miss-turn = Miss a turn
editor-roll-again = Roll again
editor-words = Words
editor-rub-out = Rub out
editor-size = Size
editor-world = World
editor-photo = Photo
editor-delete-changes = Delete the changes
editor-undo = Undo
editor-redo = Redo
editor-done = Done
editor-ok = OK
editor-columns = Across
editor-rows = Up
editor-last-square = Last square
# The way that the numbers run, and the two ways.
editor-path = Rows
editor-winding = Winding rows
editor-straight = Straight rows
editor-fewer = { $what }: fewer
editor-more = { $what }: more
editor-turn-grid = Turn
editor-other-photo = Another photo
editor-no-photo = No photo
editor-open-photo = Open a photo of your board
editor-photo-files = Photos
editor-photo-no-dialog = This computer has no dialog for choosing a file. Drop the photo on this window.
editor-hint-jumps = Drag up for a ladder, down for a snake. Drag an end to move it.
editor-hint-photo-jumps = Drag along each ladder from its foot, and each snake from its head.
editor-hint-second-square = Now choose the other square. A snake can go to START.
editor-hint-moving = Choose where this end goes.
editor-hint-miss-turn = Press a square. Whoever stops there misses a turn.
editor-hint-roll-again = Press a square. Whoever stops there rolls again.
editor-hint-words = Press a square to write on it.
editor-hint-rub-out = Press whatever you want to take away.
editor-hint-size = Whatever lies past the last square is left out.
editor-hint-world = Choose where your board is played.
editor-hint-world-overruled = You will see it when World in Settings is the board's own.
editor-hint-line-up = Drag the four rings to the corners of your squares. Turn until 1 is on your first.
editor-last-is-finish = The last square is the finish, so nothing else can start there.
editor-blocked = Nobody can get past the marked squares. Move or rub out a snake.
editor-loop = The marked snakes and ladders go round for ever. Move or rub out one.
# As in "A game: about 12 minutes".
editor-a-game = A game
editor-unplayable = Cannot be played yet
editor-kept-unfinished = { $board } cannot be played yet. It waits under Boards, as unfinished.
# For a screen reader: a square, and what is on it.
editor-square = { $cell }: { $things }
editor-start = Start
editor-corner = Corner { $number } of 4

## The keys on the screen

# Their pages, a line each, of up to 36 letters.
keys-letters =
    abcdefghijklmnopqrstuvwxyz-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Rub out
keys-shift = Capital letter
keys-more = More letters
keys-space = Space
keys-done = Done

## Playing in the window

play-get-ready = Get ready!
play-goal = First to { $last } wins!
play-goal-of-the-rest = Who gets to { $last } next?
# To the second of two, who plays on alone.
play-goal-of-one = On you go, to { $last }!
play-roll = Roll dice
play-enter-roll =
    { $dice ->
        [one] Roll your die
       *[other] Roll your dice
    }
play-rolled-face = I rolled { $face }
play-confirm-face = Move { $face }
play-confirm-faces = { $first } and { $second }
play-hop-to = Hop to { $cell }
play-land-on = Land on { $cell }
play-help-me = Help me
play-rolling = { $name } is rolling…
play-pick-a-die = Pick a die
play-die = Die
play-first-die = First die
play-second-die = Second die
# Read out for each of two dice: "4: to 4, ladder to 14".
play-option = { $die }: { $outlook }
# Two remarks, side by side in small letters above the latest.
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = Well done, { $name }!
play-well-done-all = Well done, all!
play-to-the-party = Off to the party!
play-old-game-kept = Your unfinished game is kept in the menu, under Earlier games.

## The win, and the story of the game

won-play-again = Play again
won-change-players = Change players
won-keep-playing = Keep playing
# Read out for each step of the podium, and each sticker.
won-place = { $name }: { $place }
won-award = { $name }: { $award }. { $reason }
won-story = Story
# On a small label, beside the picture of something to wear that has just been earned.
won-new = New!
won-gift = { $name } has something new to wear: { $things }.
story-title = The story of the game
story-working = Working it out…
story-chances = Chance to win, from the first roll to the last
story-turning-point =
    { $deed ->
        [ladder] The turning point: on roll { $roll }, { $name } climbed from { $from } to { $to }, and { $winner }'s chance went from { $before } to { $after }.
        [snake] The turning point: on roll { $roll }, { $name } slid from { $from } to { $to }, and { $winner }'s chance went from { $before } to { $after }.
        [stay] The turning point: on roll { $roll }, { $name } stayed on { $to }, and { $winner }'s chance went from { $before } to { $after }.
       *[walk] The turning point: on roll { $roll }, { $name } went from { $from } to { $to }, and { $winner }'s chance went from { $before } to { $after }.
    }
story-start = Start
story-roll = Roll { $roll }
story-luck-caption = Ladders and bites
story-luck =
    { $name }: { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }, { $bites ->
        [one] { $bites } bite
       *[other] { $bites } bites
    }
story-face =
    { $times ->
        [one] { $face } came up once
       *[other] { $face } came up { $times } times
    }
story-rolled = Rolled
story-fair-die = Fair die: { $each } each
story-replay = Seed { $seed }
story-replay-with-dice = Seed { $seed }, after the dice given

## The menu

menu-title = Menu
menu-resume = Resume
menu-voice = Voice
menu-say-again = Say it again
menu-restart = Restart
menu-finish = Finish now
menu-finish-title = Finish the game now?
menu-finish-body = Everybody is fetched to the party from where they stand.
menu-quit = Quit
menu-quit-title = Quit the game?
menu-game-is-saved = This game is saved. You can go on with it later.
menu-nothing-lost = Nothing will be lost.
menu-confirm-title = Start a new game?
menu-confirm-body = The last game is not finished. It will be kept in the menu, under Earlier games.
menu-confirm-yes = Start new
menu-confirm-no = Go back
menu-how-to-play = How to play
menu-controls = To roll, press Roll dice, the die, Space or a gamepad's A.
menu-controls-two-dice = To roll, press Roll dice, Space or a gamepad's A. To choose, tap a die or its square, or type its number.
menu-controls-team = To roll, press Roll dice, Space or a gamepad's A. To choose, tap a friend or its square.

## Settings

settings-title = Settings
settings-theme = World
# The choice that lets each board bring its own world.
settings-boards-world = Board's own
settings-speed = Speed
settings-relaxed = Relaxed
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-sound = Sound
settings-music = Music
settings-mute = Mute
settings-quieter = Quieter
settings-louder = Louder
settings-volume = Volume { $percent }%
settings-reduced-motion = Reduced motion
settings-show-chances = Show chances
settings-full-screen = Full screen
# The page of Settings for those who see, hear or press with difficulty, and its three parts.
access-title = Accessibility
access-seeing = Seeing
access-pressing = Pressing
access-hearing = Hearing
access-contrast = High contrast
access-contrast-dark = Dark contrast
# The view stays close on whoever is moving.
access-close-view = Close view
access-text-size = Text size
access-text-percent = Text { $percent }%
# A switch is a large button for somebody who cannot use a mouse or keys.
access-one-switch = One switch
access-two-switches = Two switches
access-one-switch-explained = The choices light up in turn. Any key, button or tap takes the lit one.
access-two-switches-explained = Space or a tap on the left lights the next choice. Enter or a tap on the right takes it.
# How long each choice is lit.
access-pace = Time to choose
access-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
access-effects = Effects
# $what is a volume, the size of the text or a time.
access-less = { $what }: less
access-more = { $what }: more
settings-on = On
settings-off = Off

## Winners and earlier games

records-looking = Looking…
records-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
records-team-wins =
    { $wins ->
        [one] { $wins } team win
       *[other] { $wins } team wins
    }
records-sticker =
    { $times ->
        [one] { $award }
       *[other] { $award }, { $times } times
    }
records-earlier = Earlier games
records-no-earlier = Games that you leave unfinished will wait for you here.
# "Classic, 3 hours ago".
records-game = { $board }, { $age }
records-continue-game = Continue game { $number }
records-delete-game = Delete game { $number }
records-delete-title = Delete this game?

## Printing a board

print-title = Print board
print-kit = Whole game
print-board-only = Board only
print-what = What to print
print-paper = Paper
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = Low ink
print-kit-hint = The PDF has the board, counters to cut out, a die to fold and the rules.
print-board-hint = Save the board as a file, to print and play on paper.
print-saved = Saved as { $file }
print-open = Open
print-not-opened = No program on this computer would open { $file }
print-not-drawn = Nothing was saved: { $cause }
print-failed = Cannot save the board in { $folder }: { $cause }

## When the window cannot open, or stops

crash-no-display = there is no display to open a window on; `snl play` plays the same game in a terminal
crash-no-graphics = there are no usable graphics: the window needs a Vulkan, DirectX 12 or Metal driver; `snl play` plays the same game in a terminal
crash-logged = Sorry, the game has stopped unexpectedly. Your game is saved: start again and press Continue. The details are in { $log }
crash-not-logged = Sorry, the game has stopped unexpectedly. The data folder cannot be written, so there is no log and the game may not be saved.
crash-last-time = The game stopped unexpectedly last time. Your game was saved. The details are in { $log }
crash-started-again = The graphics were reset, so the game has started again where it was.

## A board as a link

share-title = Share
share-hint = Scan the code, or send the link. Each holds the whole board.
share-too-long = This board is too long for a code. Send the link instead.
share-photo-stays = The photo stays behind.
share-needs-site = To make a link, type the address where the game is on the web.
share-site = The game's web address
share-copy = Copy link
share-copied = The link is copied.
share-not-copied = The link could not be copied.
link-paste = Paste a link
link-none = There is no link to a board to paste. Copy one first.
link-damaged = This link is damaged or cut short, so its board cannot be opened. Ask for it again.
link-too-long = This link is too long to hold a board.
link-bad-board = The board in this link cannot be used: { $reason }
link-not-made = This board cannot be played yet, so it has no link: { $reason }

## In a browser

browser-cannot-save = This browser's storage is full or turned off. You can still play, but the game may not be kept.
browser-keeps-boards = Your own boards are kept in this browser. Save a copy to keep one elsewhere.
# The page shows these without the game, so each is one line, with no arguments.
page-loading = Loading the game
page-needs-webgl = This browser cannot show the game, because WebGL 2 is missing or turned off. Try a newer browser, or turn on its graphics acceleration.
page-not-loaded = The game could not be loaded. Check the connection, or try a newer browser.
page-stopped = Sorry, the game has stopped. Start again to go on with it.
page-again = Start again

## Why a room or a server refuses. These follow a colon. Flags are never translated.

room-update-game = this game is older than the server: update the game on this device
room-update-server = the server is older than this game: whoever runs the server should update it
room-bad-message = this device and the server did not understand each other
room-too-large = the board is too large for a room, which takes { $most } kB
room-too-fast = too many tries: wait a moment and try again
room-too-many-rooms = the server has no space for another room
room-too-many-connections = the server has too many connections just now
room-cannot-store = the server cannot save the game
room-damaged = the server cannot read this room's file
room-not-your-server = only the computer that this page came from can open a room there
room-seat-in-use = somebody is playing in that seat
room-seat-moved = the host has given your seat to another device
room-opened-elsewhere = this game has been opened in another window, and goes on there
room-unknown = there is no such room: check the link, or ask for a new one
room-full = there are not enough seats: a room has { $most }
room-removed = the host has removed you from the room
room-closed = the room has been closed
room-unplayable = a game cannot be played with this board, these rules and these players
room-not-allowed = that cannot be done just now
room-unreachable = cannot reach { $address }: { $reason }
room-no-answer = it does not answer
room-no-network = this computer is not on a network
room-interrupted = { $reason }. Trying again.
room-back = the connection is back
flag-room-rolls = only the server rolls in a room, so { $flag } cannot be used
flag-bad-address = a server's address looks like https://example.org or 192.168.1.5:8080
flag-bad-link = a room's link is an address, a # and a code of twelve characters
flag-bad-listen = give a numbered address and a port, such as 127.0.0.1:8080
serve-cannot-listen = cannot listen on { $address }: { $reason }
serve-cannot-save = cannot keep rooms in { $folder }: { $reason }
serve-folder-in-use = another server is using the rooms in { $folder }
serve-not-a-site = { $folder } is not the browser game's folder: it has no index.html

## A room in the terminal, and `snl serve`. Keys and commands are never translated.

room-invitation = The room is open. Others join with: snl play --join "{ $link }"
room-way-back = Your seat is kept. Go back to it with: snl play --join "{ $link }"
room-empty = Nobody has taken a seat yet.
room-lobby = Waiting for a game to start. In the room: { $players }
room-waiting = Waiting for { $name }…
room-away = Waiting for { $name }, who is not connected…
room-keys-lobby = (s start now, r NAME remove, who, door, q quit)
room-keys-away = (c the computer plays for them, r NAME remove, who, door, f finish, q quit)
room-keys-playing = (r NAME remove, who, door, f finish, q quit)
room-keys-visitor = (g NAME agree, r NAME send away)
room-no-such-guest = No guest has that name.
ask-play-again = Play again, y or n? [n]
serve-listening = Rooms are open at { $url }
serve-no-site = This server has rooms, but not the browser game. Only installed games can join.
serve-other-origin = This server's rooms are closed to other sites' pages. It can be started with --allow-origin.

## Playing together from different devices, in the window

# The reason is one of those that follow a colon.
together-cannot = Cannot play together: { $reason }.
# On a small button, in up to two short lines.
together-title = Play together
together-invite = Others join your game from their own phones, tablets or computers.
together-join = Somebody has sent you the link to their game.
invite-title = Invite
invite-opening = Opening a room…
invite-at-home = Scan the code with a phone or tablet on this Wi-Fi, or open the link.
invite-far = Scan the code, or send the link to anybody.
invite-no-site = Only installed games can join. There choose Play together, then Join, and give this link.
invite-far-away = Far away…
server-title = Invite people far away
server-hint = A room for people far away is kept on a server. Anybody can run one, with “snl serve”.
server-address = The server's address
server-at-home = At home
join-title = Join
join-hint = Paste the link that you were sent, or type it from the other screen.
join-hint-number = For a class, type its number.
join-hint-address = For a class, type its address and then its number.
join-link = Link or number
lobby-waiting = Waiting to start…
lobby-connecting = Connecting…
lobby-joined = { $name } has joined.
lobby-next-game = You will play in the next game.
lobby-no-real-die = Nobody rolls a real die in a room.
lobby-only-watch = Only watch
lobby-away = { $name } is not connected
lobby-stand-in = Let the computer play for { $name }
lobby-remove = Remove
lobby-remove-named = Remove { $name }
lobby-remove-body = The computer will finish any game of theirs.
lobby-leave = Leave
lobby-leave-title = Leave the room?
lobby-seat-kept = Your seat is kept. Continue brings you back to it.
lobby-link-leads-back = Its link brings you back, for as long as it is open.
lobby-ends-for-all = The game that is being played ends for everybody.
lobby-players-here = Players here
lobby-close = Close room
lobby-close-body = The room closes for everybody.
lobby-stands-in = The computer is playing for { $name }
lobby-stood-in = Welcome back! The computer played for you while you were away.
lobby-computer-wins = The computer wins for { $name }!
lobby-you-are-in-charge = The host is away, so you are in charge until they come back.
lobby-full = This room is full. You are watching.
lobby-still-trying = Cannot reach the room yet. Still trying.
lobby-still-trying-at-home = Cannot reach the room yet. Use the same Wi-Fi as the host, and allow the local network if you are asked.
invite-nobody-yet = Nobody yet? They need this Wi-Fi, and this computer's firewall must allow port { $port }.
arrival-invited-by = { $name } has invited you
arrival-invited = You are invited
arrival-your-name = Your name
arrival-is-this-you = Were you playing?
arrival-i-am = I am { $name }
arrival-someone-else = Somebody else
arrival-asking = Asking the host for your seat…
arrival-door-closed = The door is closed
arrival-knock = Knock
arrival-waiting = Waiting for the host to let you in…
visitors-title = Who is here
visitor-unnamed = Visitor { $number }
visitor-asks-for-seat = { $name } asks for their seat back
visitor-at-the-door = { $name } is at the door
visitor-watching = { $name } is watching
visitor-give-seat = Give seat
visitor-give-seat-of = Give the seat of { $name }
visitor-let-in = Let in
visitor-send-away = Send { $name } away
door-close = Close the door
door-open = Open the door
door-is-open = Anybody with the link can come in.
door-is-closed = The door is closed. Anybody new waits for you to let them in.
react-title = Say something
react-hello = Hello!
react-well-done = Well done!
react-uh-oh = Uh-oh!
react-ha-ha = Ha ha!
react-said = { $name }: { $words }

## Opening somebody's own questions, and checking them before a child is asked

sheet-title = Your own questions
sheet-invitation = Use what you have: a spreadsheet, a quiz made for Kahoot, Blooket or Wayground, or a word list. You see every question first.
sheet-paste = Paste cells
sheet-nothing-to-paste = There is nothing to paste. Copy the cells in your spreadsheet first.
sheet-check = Are the ticked answers right?
# $cause is a doubt, as above.
sheet-doubt = Please check: { $cause }.
sheet-left-out-count = Rows that cannot be asked, and are left out: { $count }. They come first here.
# $name is such as windows-1252.
sheet-code-page = Its letters were read as { $name }. If they look wrong, save it as CSV UTF-8.
# $cause begins with the row's line.
sheet-left-out = Left out, { $cause }
# Read out for the ticked answer.
sheet-right = Right: { $answer }
sheet-use =
    { $count ->
        [one] Use { $count } question
       *[other] Use { $count } questions
    }
sheet-columns = Columns
# $column is a letter.
sheet-column = Column { $column }
sheet-sheet = Sheet
sheet-first-row = First row

## What a row or a column of it holds, in at most 16 characters

sheet-heading = Heading
sheet-role-question = Question
sheet-role-answer = Right answer
sheet-role-wrong = Wrong answer
# An answer that may be right or wrong: another column says which.
sheet-role-choice = Choice
sheet-role-explanation = Explanation
sheet-role-unused = Not used

## How a column names the right one of several choices, in at most 26 characters

sheet-key-text = It is the answer itself
sheet-key-letter = It is a choice's letter
sheet-key-from-one = 1 means the first choice
sheet-key-from-zero = 0 means the first choice

## A class

# These follow a colon, so they have no capital and no full stop.
class-no-such-number = no class has that number just now: check it, or ask the teacher to open the door
class-too-many-numbers = too many wrong numbers have come from this network: scan the code, or wait three minutes
class-door-closed = the class's door is closed: ask the teacher to open it
class-full = the class is full: it takes { $devices } devices and { $children } children
class-finished = the lesson is over
class-removed = the teacher has removed you from the class
class-no-questions = a lesson needs questions
class-bad-name = a name needs 1 to { $most } letters
class-name-taken = another child has that name
class-needs-names = a class takes only players: give each child's name with --player
class-report-not-written = cannot write { $file }: { $reason }
# In the terminal. Keys and commands are never translated.
class-invitation =
    The class is open. Pupils go to { $link }
    or give the address { $address } and the number { $number }.
class-keys = (table, pause, door, easier NAME, rename NAME NEW, remove NAME, f finish)
class-joined = { $name } has joined.
class-no-such-child = No child has that name.
class-gets-easier = { $name } gets easier questions.
class-gets-usual = { $name } gets the usual questions.
class-door-is-open = The door is open.
class-door-is-closed = The door is closed.
class-is-paused = The lesson is paused.
class-resumed = The lesson goes on.
class-is-finished = The lesson is over.
class-playing-offline = The game goes on, and its answers will be sent later: { $reason }
class-way-back = The class is still open. Run the same command to go back to it.
class-not-finished = the server could not be told that the lesson is over: run the same command to collect the last answers
class-answers-missing = some devices did not answer in time, so their last answers may be missing
class-answers-unsent =
    { $count ->
        [one] { $count } answer has not been sent: run the same command to send it
       *[other] { $count } answers have not been sent: run the same command to send them
    }
# The teacher's table. $given is a wrong answer, which was given $count times.
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } times)
    }
class-most-missed = most missed
class-csv-name = name
class-csv-mistakes = mistakes
class-csv-answer = answer
class-csv-all-right = class right
class-csv-all-wrong = class wrong
class-csv-all-mistakes = class mistakes
class-table-in-use = That class is open in another window.
lesson-too-large = This lesson is too large for a link.
lesson-too-many-questions = This sheet is too long for a link. It has { $count } questions, and a link has room for the first { $most }.
lesson-link-damaged = This link is damaged or cut short, so its lesson cannot be opened. Ask for it again.
lesson-unplayable = The lesson in this link cannot be played.
lesson-damaged = A lesson is damaged ({ $detail }).
lesson-newer = A lesson is from a newer version of the game.
# One of the things in a backup.
lesson-count =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
lesson-opened = The next game is this lesson: { $lesson }
lesson-share-hint = Scan the code, or send the link. Each holds the board, the rules and the questions, and reports to nobody.
lesson-too-long-for-a-code = This lesson is too long for a code. Send the link instead.

## A class, in the window

# A school class, on a button and as a title.
class-title = Class
class-lesson = { $board }: { $questions }
class-explained = Every tablet plays its own game, and you get one table of the answers.
class-choose-questions = First choose the same questions for everybody, under Learn.
class-start = Start class
class-send-home = Send home
class-earlier-table = Table of { $lesson }, { $age }
class-earlier-lesson = Use again: { $lesson }
class-delete = Delete: { $what }
class-delete-title = Delete this for good?
class-cannot = The class has a problem: { $reason }
# On the whiteboard, above an address and a number. It names the buttons together-title and join-title.
class-how-to-join = Scan the code. Or open this address, and give the number under Play together, Join.
class-how-to-join-installed = In an installed game, press Play together and Join, and give this address and number.
class-head-count =
    { $count ->
        [0] Nobody has come yet
        [one] { $count } child
       *[other] { $count } children
    }
class-right-answers =
    { $count ->
        [0] Climb together!
       *[other] { $count } right!
    }
class-goal-reached = The class has reached the castle!
# The teacher's buttons. The table is of the children's answers.
class-pause = Pause all
class-children = Children
class-table = Table
class-finish = Finish
class-finish-title = Finish the lesson?
class-finish-body = Every game ends with its party. You keep the table.
class-comes-back = An unfinished lesson goes on when you open the game again.
class-table-is-private = The table shows each child's mistakes. Make sure that the class cannot see this screen.
class-show = Show it
class-by-child = By child
class-by-question = By question
class-no-answers = There are no answers yet.
class-reopen = Open this class again, for late answers
class-name = First name
class-easier = Easier questions
class-remove-body = The computer finishes their game. Their answers stay in the table.
# On a pupil's device.
class-how-many = How many of you?
class-type-names = Type each child's first name.
class-listen = Time to listen to your teacher
