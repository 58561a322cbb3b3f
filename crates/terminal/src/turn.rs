//! Asking a person for what the game awaits of them.

use std::io;

use rules::{Day, Die, Face, Game, Prompt, Question, is_same_answer};
use session::{Action, Task};
use text::{Phrase, phrase, printable};

use super::console::{Console, FINISH, HELP, QUIT, is_room_command};
use super::report;
use super::style::{self, FAINT, STRONG, paint, painted};

const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// Asks the player to roll, choose a die or a counter, or answer. Gives `None` when the players leave.
pub(crate) fn ask_for_action(
    console: &mut Console,
    game: &Game,
    task: Task,
    question: Option<&Question>,
) -> io::Result<Option<Action>> {
    if let Some(question) = question {
        return Ok(ask_question(console, game, question)?.map(Action::Answer));
    }
    match (task, game.choice()) {
        // Only the window lets a player count the squares, so here the step is just taken.
        (Task::Hop | Task::Point, _) => Ok(Some(Action::Step)),
        (_, Some(both)) => Ok(ask_which_die(console, game, both)?.map(Action::Choose)),
        (Task::ChooseCounter, _) => Ok(ask_who_goes(console, game)?.map(Action::ChooseCounter)),
        (Task::Enter, _) => ask_what_was_rolled(console, game),
        _ => {
            let question = match console.is_typed {
                true => phrase!("ask-roll-with-keys", turn = turn(game), keys = keys(console)),
                false => phrase!("ask-roll", turn = turn(game)),
            };
            // From a pipe, every line is a roll.
            let (is_typed, takes_commands) = (console.is_typed, console.takes_commands());
            ask_on_turn(console, game, &question, |typed| {
                let mut keys = QUIT.iter().chain(&HELP).chain(&FINISH);
                let is_key = keys.any(|key| typed.eq_ignore_ascii_case(key));
                let is_no_roll = (is_typed && is_key) || (takes_commands && is_room_command(typed));
                if is_no_roll { Err(Phrase::default()) } else { Ok(Action::Roll) }
            })
        }
    }
}

fn turn(game: &Game) -> Phrase {
    style::as_player(game.next(), text::turn(style::name(game, game.next())))
}

/// The hint that lists the keys which [`ask_on_turn`] knows.
fn keys(console: &Console) -> Phrase {
    match console.may_finish {
        true => painted(FAINT, phrase!("ask-roll-keys-and-finish")),
        false => painted(FAINT, phrase!("ask-roll-keys")),
    }
}

fn with_keys(console: &Console, prompt: Phrase) -> Phrase {
    if console.is_typed {
        phrase!("ask-with-keys", prompt = prompt, keys = keys(console))
    } else {
        prompt
    }
}

/// [`Console::ask_for`], where a typist may also leave, finish or see the rules.
fn ask_on_turn<T>(
    console: &mut Console,
    game: &Game,
    question: &Phrase,
    read: impl Fn(&str) -> Result<T, Phrase>,
) -> io::Result<Option<T>> {
    console.ask_with_help(question, read, Some(&|| report::how_to_play(game)))
}

/// Asks what a real die showed. Two dice may come on one line, or on a line each.
fn ask_what_was_rolled(console: &mut Console, game: &Game) -> io::Result<Option<Action>> {
    let die = game.rules().die;
    let (read_face, read_faces) = (|it: &str| read_face(it, die), |it: &str| read_faces(it, die));
    if !game.rules().pick {
        let question = with_keys(console, phrase!("ask-real-die", turn = turn(game)));
        return Ok(ask_on_turn(console, game, &question, read_face)?.map(Action::Enter));
    }
    let question = with_keys(console, phrase!("ask-real-dice", turn = turn(game)));
    let Some((first, second)) = ask_on_turn(console, game, &question, read_faces)? else {
        return Ok(None);
    };
    let second = match second {
        Some(_) => second,
        None => ask_on_turn(console, game, &phrase!("ask-other-die"), read_face)?,
    };
    Ok(second.map(|second| Action::EnterTwo([first, second])))
}

fn read_face(typed: &str, die: Die) -> Result<Face, Phrase> {
    let face = typed.parse().ok().filter(|&face| die.shows(face));
    face.ok_or_else(|| phrase!("ask-real-die-hint", most = die.faces().len()))
}

/// Reads one die or two: "3", or "3 5", "3,5" and "35".
fn read_faces(typed: &str, die: Die) -> Result<(Face, Option<Face>), Phrase> {
    let digits = typed.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let faces: Option<Vec<Face>> =
        digits.map(|digit| read_face(&digit.to_string(), die).ok()).collect();
    match faces.as_deref() {
        Some(&[first]) => Ok((first, None)),
        Some(&[first, second]) => Ok((first, Some(second))),
        _ => Err(phrase!("ask-real-dice-hint", most = die.faces().len())),
    }
}

/// Shows where each die leads. Enter alone takes the higher.
fn ask_which_die(console: &mut Console, game: &Game, both: [Face; 2]) -> io::Result<Option<Face>> {
    let rolled = text::rolled_two(style::name(game, game.next()), both);
    console.say(text::with_full_stop(style::as_player(game.next(), rolled)))?;
    for face in both {
        console.say(format!("  {face}: {}", text::outlook(&game.preview(face))))?;
    }
    let [first, second] = both;
    let higher = first.max(second);
    let question = phrase!("ask-die", first = first, second = second, usual = higher);
    ask_on_turn(console, game, &question, |typed| match typed.parse() {
        Ok(face) if both.contains(&face) => Ok(face),
        _ if typed.is_empty() => Ok(higher),
        _ => Err(phrase!("ask-die-hint", first = first, second = second)),
    })
}

/// Shows where each counter would land. Enter alone takes the computer's choice.
fn ask_who_goes(console: &mut Console, game: &Game) -> io::Result<Option<usize>> {
    let Some((face, best)) = game.roll_to_give().zip(game.best_counter()) else { return Ok(None) };
    let rolled = text::rolled(style::name(game, game.next()), face);
    console.say(text::with_full_stop(style::as_player(game.next(), rolled)))?;
    let mut numbers = Vec::new();
    for option in game.counter_options() {
        let number = option.mover() + 1;
        let standing = text::standing(style::player(game, option.mover()), option.from);
        console.say(format!("  {number}: {standing}: {}", text::outlook(&option)))?;
        numbers.push(number);
    }
    let question = match game.rules().team {
        Some(Day::Short) => phrase!("ask-counter-unaided"),
        _ => phrase!("ask-counter", usual = best + 1),
    };
    let listed = || text::comma_list(numbers.iter().map(|&number| Phrase::from(number)));
    ask_on_turn(console, game, &question, |typed| match typed.parse() {
        Ok(number) if numbers.contains(&number) => Ok(number - 1),
        _ if typed.is_empty() => Ok(best),
        _ => Err(phrase!("ask-counter-hint", numbers = listed())),
    })
}

fn ask_question(
    console: &mut Console,
    game: &Game,
    Question { prompt, choices }: &Question,
) -> io::Result<Option<usize>> {
    let jump = game.jump_ahead();
    if let Some(whole) = game.whole_move().filter(|it| it.jumps.first().copied() == jump) {
        let rolled = text::rolled(style::name(game, whole.player), whole.roll);
        let rolled = style::as_player(whole.player, rolled);
        let so_far = [Some(rolled), report::helps(game, &whole), Some(text::motion(game, &whole))];
        console.say(text::with_full_stop(text::sentences(so_far.into_iter().flatten())))?;
    }
    let stake = text::stake(style::name(game, game.next()), game);
    console.say(match jump {
        Some(jump) => painted(style::of_jump(jump), stake),
        None => style::as_player(game.next(), stake),
    })?;
    let asked = match prompt {
        Prompt::Dots(_) => format!("{}   {prompt}", text::question(prompt)),
        _ => printable(&prompt.to_string()),
    };
    console.say(format!("  {}", paint(STRONG, asked)))?;
    let choice = |(letter, answer): (&str, &String)| {
        phrase!("ask-choice", letter = letter, answer = answer.as_str()).to_string()
    };
    let listed: Vec<String> = LETTERS.into_iter().zip(choices).map(choice).collect();
    console.say(format!("  {}", listed.join("    ")))?;
    ask_on_turn(console, game, &phrase!("ask-answer"), |typed| read_answer(typed, choices))
}

/// The index of the choice that was typed, as the answer itself or else as its letter.
fn read_answer(typed: &str, choices: &[String]) -> Result<usize, Phrase> {
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let letter = typed.trim_end_matches([')', '.']);
    (choices.iter().position(|choice| *choice == typed))
        .or_else(|| choices.iter().position(|choice| is_same_answer(choice, &typed)))
        .or_else(|| {
            LETTERS.iter().take(choices.len()).position(|it| letter.eq_ignore_ascii_case(it))
        })
        .ok_or_else(|| phrase!("ask-answer-hint"))
}
