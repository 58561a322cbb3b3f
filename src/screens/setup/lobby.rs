//! Setup's main buttons while in a room.

use net::{ClientMessage, Party, check_setup};
use rules::MAX_SEATS;

use super::big_button::big_button;
use super::draft::Draft;
use crate::game::{
    Contact, CurrentRoom, NextGame, RoomEntrance, SendToRoom, StartInRoom, enter_room, room_notice,
    show_rooms_game,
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
    Leave,
    Waiting,
    Connecting,
}

fn choices(room: &CurrentRoom) -> Vec<(Choice, bool)> {
    use Choice::*;
    let can_join = room.you.is_none() && room.roster.seats().len() < MAX_SEATS;
    let [other, main] = match (room.contact, room.is_playing) {
        (Contact::Outside, _) => return Vec::new(),
        (Contact::Connecting, _) => [Leave, Connecting],
        (_, true) if room.is_host() => [Restart, Resume],
        (_, true) if can_join => [Resume, Join],
        (_, true) => [Leave, Resume],
        _ if room.is_host() => [Invite, Start],
        _ if can_join => [Leave, Join],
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
        Choice::Join => ("join", phrase!("join-title"), Some(Icon::Check)),
        Choice::Leave => ("leave", phrase!("lobby-leave"), None),
        Choice::Waiting => ("waiting", phrase!("lobby-waiting"), None),
        Choice::Connecting => ("waiting", phrase!("lobby-connecting"), None),
    };
    let plan = big_button(id, words, shape).primary();
    let plan = match icon {
        _ if !is_main => plan.kind(ButtonKind::Plain),
        Some(icon) => plan.icon(icon),
        None => plan.kind(ButtonKind::Resting),
    };
    let press = move |_: On<Activate>, mut commands: Commands| match choice {
        Choice::Invite => commands.set_state(Menu::Invite),
        Choice::Start => commands.run_system_cached(start_in_room),
        Choice::Restart => commands.set_state(Menu::ConfirmNewGame),
        Choice::Resume => commands.queue(show_rooms_game),
        Choice::Join => commands.queue(join),
        Choice::Leave => commands.set_state(Menu::ConfirmLeaveRoom),
        Choice::Waiting | Choice::Connecting => {}
    };
    let share = Node { flex_grow: if is_main { 1.7 } else { 1.0 }, ..row().stretchy() };
    (share, children![(plan.on_press(press), DefaultFocus(is_main))])
}

pub(crate) fn start_in_room(mut commands: Commands, draft: Res<Draft>, next: Res<NextGame>) {
    let setup = draft.setup(&next);
    match (draft.own_players(), check_setup(&setup)) {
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

fn join(world: &mut World) {
    let party = world.resource::<Draft>().party(false, world.resource());
    let CurrentRoom { link: Some(link), is_playing, .. } = world.resource::<CurrentRoom>().clone()
    else {
        return;
    };
    enter_room(RoomEntrance::Follow { link, party, suits: Box::new(|_: &Party| false) }, world);
    if is_playing {
        world.trigger(Notice(phrase!("lobby-next-game")));
    }
}
