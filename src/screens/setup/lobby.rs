//! Setup's main buttons while in a room.

use net::{ClientMessage, Party, check_setup};

use super::big_button::{BUTTON_HEIGHT, big_button};
use super::draft::Draft;
use crate::game::{
    Contact, CurrentRoom, NextGame, SendToRoom, StartInRoom, room_notice, show_rooms_game,
};
use crate::prelude::*;

/// A button that Setup can offer in a room. They come in pairs, the main one last.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Invite,
    Start,
    Restart,
    Resume,
    Join,
    /// Opens the dialog in which a visitor says who they are.
    Arrive,
    Full,
    Leave,
    Waiting,
    Connecting,
}

fn choices(room: &CurrentRoom) -> Vec<(Choice, bool)> {
    use Choice::*;
    let as_a_visitor = match room.roster.has_a_free_seat() {
        true if !room.wants_seats => Join,
        _ if room.has_a_seat_to_offer() => Arrive,
        _ => Full,
    };
    let [other, main] = match (room.contact, room.is_playing) {
        (Contact::Outside, _) => return Vec::new(),
        _ if room.class.is_some() => [Leave, Connecting],
        (Contact::Connecting, _) => [Leave, Connecting],
        (Contact::AtTheDoor, _) => [Leave, Arrive],
        (_, true) if room.is_host() => [Restart, Resume],
        (_, true) if room.you.is_none() && as_a_visitor != Full => [Resume, as_a_visitor],
        (_, true) => [Leave, Resume],
        _ if room.is_host() => [Invite, Start],
        _ if room.is_in_charge() => [Leave, Start],
        _ if room.you.is_none() => [Leave, as_a_visitor],
        _ => [Leave, Waiting],
    };
    vec![(other, false), (main, true)]
}

pub(super) fn buttons(shape: Shape) -> impl Bundle {
    (row(), each(bind(choices), move |&(choice, is_main)| choice_button(choice, is_main, shape)))
}

fn choice_button(choice: Choice, is_main: bool, shape: Shape) -> impl Bundle {
    let (id, words, icon) = match choice {
        Choice::Invite => ("invite", phrase!("invite-title"), None),
        Choice::Start => ("start", phrase!("setup-start"), Some(Icon::Play)),
        Choice::Restart => ("new-game", phrase!("setup-new-game"), None),
        Choice::Resume => ("resume", phrase!("menu-resume"), Some(Icon::Play)),
        Choice::Join | Choice::Arrive => ("join", phrase!("join-title"), Some(Icon::Check)),
        Choice::Full => ("waiting", phrase!("lobby-full"), None),
        Choice::Leave => ("leave", phrase!("lobby-leave"), None),
        Choice::Waiting => ("waiting", phrase!("lobby-waiting"), None),
        Choice::Connecting => ("waiting", phrase!("lobby-connecting"), None),
    };
    let plan = big_button(id, words, shape).primary();
    let plan = match icon {
        _ if !is_main => plan.kind(ButtonKind::Plain),
        Some(icon) => plan.icon(icon),
        None => plan.kind(ButtonKind::Resting).wrapping(BUTTON_HEIGHT[shape] - WIDE_GAP),
    };
    let press = move |_: On<Activate>, mut commands: Commands| match choice {
        Choice::Invite => commands.set_state(Menu::Invite),
        Choice::Start => commands.run_system_cached(start_in_room),
        Choice::Restart => commands.set_state(Menu::ConfirmNewGame),
        Choice::Resume => commands.queue(show_rooms_game),
        Choice::Join => commands.queue(join),
        Choice::Arrive => commands.set_state(Menu::Arrival),
        Choice::Leave => commands.set_state(Menu::ConfirmLeaveRoom),
        Choice::Full | Choice::Waiting | Choice::Connecting => {}
    };
    let share = Node { flex_grow: if is_main { 1.7 } else { 1.0 }, ..row().stretchy() };
    (share, children![(plan.on_press(press), DefaultFocus(is_main))])
}

pub(crate) fn start_in_room(mut commands: Commands, draft: Res<Draft>, next: Res<NextGame>) {
    let setup = draft.setup(&next);
    match (draft.own_players(), check_setup(&setup)) {
        // Whoever acts for the host plays what the host chose.
        _ if draft.is_a_guests() => commands.trigger(StartInRoom),
        (Err(why), _) => commands.trigger(Notice(text::bad_name(&why))),
        (_, Err(why)) => commands.trigger(room_notice(&why)),
        _ => {
            commands.trigger(SendToRoom(ClientMessage::ChangeSetup(setup.into())));
            commands.trigger(StartInRoom);
            if draft.real_die {
                commands.trigger(Notice(phrase!("lobby-no-real-die")));
            }
        }
    }
}

/// Asks the room for seats for this device's players.
pub(crate) fn join(world: &mut World) {
    ask_for_seats(world.resource::<Draft>().party(false, world.resource()), world);
}

/// Asks the room for seats. A party with none takes the last request back.
pub(crate) fn ask_for_seats(party: Party, world: &mut World) {
    world.resource_mut::<CurrentRoom>().wants_seats = !party.seats.is_empty();
    world.trigger(SendToRoom(ClientMessage::ChangeParty(party)));
}
