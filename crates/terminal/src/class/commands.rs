//! What a teacher can type during a lesson.

use net::{Child, ClassCommand, ClassStatus};
use rules::player_key;
use text::{Phrase, phrase, shown_name};

use crate::console::{FINISH, QUIT};

pub(super) enum Command {
    Finish,
    /// With any words that say what it does.
    Send(ClassCommand, Option<Phrase>),
    ShowTable,
    Say(Phrase),
}

pub(super) fn command(typed: &str, status: &ClassStatus) -> Command {
    let (word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    let called = |name: &str| status.children().find(|it| player_key(&it.name) == player_key(name));
    let about_a_child = match (&*word.to_lowercase(), rest) {
        (word, "") if FINISH.contains(&word) || QUIT.contains(&word) => return Command::Finish,
        ("table", "") => return Command::ShowTable,
        ("pause", "") => {
            let words = if status.is_paused {
                phrase!("class-resumed")
            } else {
                phrase!("class-is-paused")
            };
            return Command::Send(ClassCommand::SetPaused(!status.is_paused), Some(words));
        }
        ("door", "") => {
            let is_open = !status.is_door_open;
            let words = if is_open {
                phrase!("class-door-is-open")
            } else {
                phrase!("class-door-is-closed")
            };
            return Command::Send(ClassCommand::SetDoor { is_open }, Some(words));
        }
        ("remove", name) => called(name).map(|it| Command::Send(ClassCommand::Remove(it.id), None)),
        ("easier", name) => called(name).map(easier),
        // Either name may have spaces in it, so the old one is the longest that a child has.
        ("rename", names) => names.rmatch_indices(' ').find_map(|(place, _)| {
            let (old, new) = names.split_at(place);
            Some(Command::Send(ClassCommand::Rename(called(old)?.id, new.to_owned()), None))
        }),
        _ => return Command::Say(phrase!("class-keys")),
    };
    about_a_child.unwrap_or_else(|| Command::Say(phrase!("class-no-such-child")))
}

fn easier(child: &Child) -> Command {
    let words = match child.is_easier {
        true => phrase!("class-gets-usual", name = shown_name(&child.name)),
        false => phrase!("class-gets-easier", name = shown_name(&child.name)),
    };
    Command::Send(ClassCommand::SetEasier(child.id, !child.is_easier), Some(words))
}
