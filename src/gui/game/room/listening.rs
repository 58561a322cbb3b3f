//! Takes in what a room's server tells.

use bevy::prelude::*;

use super::door::{Way, enter_room, give_up, part};
use super::showing::{self, Arrival};
use super::view::{Contact, Room};
use super::visit::Visit;
use crate::gui::game::NextGame;
use crate::gui::state::{GameState, Menu, Stage};
use crate::gui::ui::{Announce, Notice};
use crate::net::{Bookmark, Heard, MemberId, Note, Order, Party, Reaction, Refusal, RoomLink};
use crate::platform::IS_A_BROWSER;
use crate::session::{Event as GameEvent, OutOfStep};
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Stage::Receive).run_if(resource_exists::<Visit>));
}

#[derive(Event, Clone, Copy)]
pub(crate) struct Reacted(pub MemberId, pub Reaction);

fn listen(world: &mut World) {
    while let Some(heard) = world.get_resource::<Visit>().and_then(|it| it.client.try_hear()) {
        match heard {
            Heard::Note(note) => take(note, world),
            Heard::Interrupted(_) => {
                world.resource_mut::<Room>().contact = Contact::Connecting;
                world.trigger(Announce(phrase!("lobby-connecting")));
            }
            Heard::Failed(_) if IS_A_BROWSER && world.resource::<Visit>().is_by_default => {
                // The site that this page came from keeps no rooms.
                part(None, world);
                world.resource_mut::<NextState<Menu>>().set(Menu::Server);
            }
            Heard::Failed(why) => {
                world.resource::<Visit>().keeper.queue(|entry, _| entry.tear_up_ticket());
                give_up(why, world);
            }
        }
    }
    start_if_all_are_here(world);
}

fn take(note: Note, world: &mut World) {
    match note {
        Note::Welcome { code, you } => {
            let mut visit = world.resource_mut::<Visit>();
            (visit.scene.you, visit.last_request) = (you, None);
            let link = RoomLink { server: visit.server.clone(), code: code.clone() };
            if !std::mem::replace(&mut visit.is_welcome, true) && you == Some(MemberId::HOST) {
                visit.keeper.queue(move |entry, store| entry.take_ticket(&code, store));
                showing::print_link(link.clone(), world);
            }
            let mut room = world.resource_mut::<Room>();
            (room.contact, room.link, room.you) = (Contact::Inside, Some(link), you);
        }
        Note::Company(company) => world.resource_mut::<Visit>().scene.company = company,
        Note::Table(table) => world.resource_mut::<Visit>().scene.table = Some(*table),
        Note::Events(events) => {
            if let Err(why) = events.into_iter().try_for_each(|event| follow(event, world)) {
                return turn_out((&why).into(), world);
            }
            let (Visit { scene, keeper, .. }, room) = (world.resource(), world.resource::<Room>());
            let bookmark = room.link.as_ref().and_then(|link| Bookmark::of(scene, link));
            keeper.queue(|entry, store| entry.mark(bookmark, store));
        }
        Note::Reacted(from, reaction) => world.trigger(Reacted(from, reaction)),
        // As in a game that is here, a press at the wrong moment is dropped.
        Note::Declined(Refusal::NotAllowed) => {}
        Note::Declined(why) => world.trigger(Notice(phrase!("together-cannot", reason = &why))),
        Note::Refused(why) => return refused(why, world),
    }
    update_view(world);
}

fn follow(event: GameEvent, world: &mut World) -> Result<(), OutOfStep> {
    let mut visit = world.resource_mut::<Visit>();
    let was_over = visit.scene.game().is_some_and(|game| game.is_over());
    visit.scene.follow(&event)?;
    let Visit { scene, keeper, .. } = world.resource();
    if let Some(won) = scene.fresh_win().filter(|_| world.resource::<NextGame>().will_be_saved()) {
        keeper.queue(|_, store| store.record_win(won));
    }
    showing::pass_on(Arrival { event, was_over }, world);
    Ok(())
}

fn update_view(world: &mut World) {
    let (Visit { scene, .. }, room) = (world.resource(), world.resource::<Room>());
    // Until then the last that was known stands.
    if scene.company.members.is_empty() {
        return;
    }
    let room = Room {
        company: scene.company.clone(),
        table: scene.table.clone().or_else(|| room.table.clone()),
        is_playing: scene.is_playing(),
        keeps_a_seat: scene.has_a_part(),
        awaited: scene.awaited().map(|(_, device)| device.id),
        ..room.clone()
    };
    world.resource_mut::<Room>().set_if_neq(room);
}

fn refused(why: Refusal, world: &mut World) {
    let visit = world.resource::<Visit>();
    visit.keeper.queue(move |entry, _| entry.turned_out(why));
    let is_over = visit.scene.game().is_some_and(|game| game.is_over());
    match (why, world.resource::<Room>().link.clone()) {
        (Refusal::Full, Some(link)) => {
            world.trigger(Notice(phrase!("together-cannot", reason = &why)));
            let suits = Box::new(|_: &Party| false);
            enter_room(Way::Follow { link, party: Party::default(), suits }, world);
        }
        // Its end may still be on the way to the screen.
        (Refusal::Closed, _) if is_over => give_up((&why).into(), world),
        _ => turn_out((&why).into(), world),
    }
}

fn turn_out(why: Phrase, world: &mut World) {
    give_up(why, world);
    if *world.resource::<State<GameState>>() != GameState::Editing {
        showing::back_to_setup(world);
        world.resource_mut::<NextState<Menu>>().as_mut().set_if_neq(Menu::Closed);
    }
}

fn start_if_all_are_here(world: &mut World) {
    let is_in_setup = *world.resource::<State<GameState>>() == GameState::Setup;
    let Some(mut visit) = world.get_resource_mut::<Visit>() else { return };
    let Visit { scene, guests, .. } = &*visit;
    let is_first = scene.is_host() && scene.is_whole() && scene.game().is_none();
    if is_in_setup && is_first && scene.company.members.len() > *guests {
        visit.client.send(Order::Start { seen: 0 });
        visit.guests = usize::MAX;
    }
}
