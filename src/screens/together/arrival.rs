//! What somebody sees on following a room's link: who has invited them, their name, and Join.

use net::{MemberId, Party};
use text::shown_name;

use crate::game::{Contact, CurrentRoom};
use crate::prelude::*;
use crate::screens::setup::{Draft, ask_for_seats, join, name_of};

const WIDTH: f32 = 520.0;
/// The height of the host's character. A low window has no room for it.
const GREETER: ByEveryShape<f32> =
    ByEveryShape { wide: 170.0, squat: 100.0, low: 0.0, tall: 160.0, narrow: 120.0 };
const STATUS_HEIGHT: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrival>()
        .add_systems(
            Update,
            follow_room.in_set(Stage::Show).run_if(resource_changed::<CurrentRoom>),
        )
        .add_systems(
            Update,
            respawn_dialog().run_if(resource_changed::<Arrival>.and_eager(in_state(Menu::Arrival))),
        )
        .add_systems(Update, while_open(Menu::Arrival, spawn_dialog));
}

/// All that the dialog shows of the room. It is spawned again only when this changes, so that the
/// game going on behind it takes nobody out of the name's field.
#[derive(Resource, Default, PartialEq)]
struct Arrival {
    /// Where this device last stood as a visitor, or `Outside`.
    contact: Contact,
    host: Option<Seat>,
    /// The players of each member whose seats can be asked for.
    absent: Vec<Vec<Seat>>,
    has_a_free_seat: bool,
    is_asking: bool,
}

fn follow_room(
    mut commands: Commands,
    mut arrival: ResMut<Arrival>,
    room: Res<CurrentRoom>,
    menu: Res<State<Menu>>,
) {
    let is_at_the_door = room.contact == Contact::AtTheDoor;
    if !room.is_entered() {
        arrival.set_if_neq(Arrival::default());
    }
    let has_a_choice = is_at_the_door || (room.is_a_visitor() && room.has_a_seat_to_offer());
    if !has_a_choice {
        if *menu == Menu::Arrival && room.contact == Contact::Inside {
            commands.set_state(Menu::Closed);
        }
        return;
    }
    if arrival.contact != room.contact {
        commands.set_state_if_neq(Menu::Arrival);
    }
    let roster = &room.roster;
    arrival.set_if_neq(Arrival {
        contact: room.contact,
        host: roster.first_seat_of(MemberId::HOST),
        absent: roster.absent().map(|member| roster.seats_of(member.id)).collect(),
        has_a_free_seat: roster.has_a_free_seat(),
        is_asking: room.wants_seats,
    });
}

fn spawn_dialog(
    mut commands: Commands,
    arrival: Res<Arrival>,
    room: Res<CurrentRoom>,
    shape: Res<Shape>,
) {
    let is_at_the_door = arrival.contact == Contact::AtTheDoor;
    let title = match &arrival.host {
        _ if is_at_the_door => phrase!("arrival-door-closed"),
        Some(host) if !is_unnamed(host) => {
            phrase!("arrival-invited-by", name = shown_name(host.name()))
        }
        _ => phrase!("arrival-invited"),
    };
    let outfit = arrival.host.as_ref().map_or(Counter::Bunny.into(), Seat::outfit);
    let greeter = (
        block().high(GREETER[*shape]).shown_if(*shape != Shape::Low),
        children![(figure(outfit, Animation::Eager(Mood::Eager), covering()), Rimmed, ticklish())],
    );
    // In mid-game a visitor has most likely lost their seat, and between games they are new.
    let was_playing = !arrival.absent.is_empty() && (room.is_playing || !arrival.has_a_free_seat);
    let is_choosing = !arrival.is_asking;
    let old_seats = (is_choosing && !arrival.absent.is_empty())
        .then(|| old_seats(&arrival.absent, was_playing));
    let new_seats =
        (is_choosing && arrival.has_a_free_seat).then(|| new_seats(is_at_the_door, !was_playing));
    let (above, below) = if was_playing { (old_seats, None) } else { (None, old_seats) };
    let status = arrival.is_asking.then(|| asking(is_at_the_door));
    let parts = (
        Spawn(greeter),
        spawn_all(above),
        spawn_all(new_seats),
        spawn_all(below),
        spawn_all(status),
    );
    commands.spawn(dialog(title, WIDTH, parts));
}

/// Whether the host has typed no name. They are the room's first player.
fn is_unnamed(host: &Seat) -> bool {
    host.name() == rules::unnamed(0)
}

fn choice(id: impl Into<Control>, words: Phrase, is_main: bool) -> ButtonPlan {
    let plan = button(id, words).primary().high(BIG_TARGET).stretchy();
    if is_main { plan } else { plan.kind(ButtonKind::Plain) }
}

/// A button for each absent member, which asks the host for their seats.
fn old_seats(absent: &[Vec<Seat>], is_main: bool) -> impl Bundle + use<> {
    let has_room_for_faces = absent.len() < 3;
    let claim = |(place, seats): (usize, &Vec<Seat>)| {
        let party = Party { seats: seats.clone(), takes_questions: true };
        let words = phrase!("arrival-i-am", name = shown_name(seats[0].name()));
        let plan = choice(("i-am", place), words, is_main);
        let face = Picture::Counter(seats[0].outfit(), Mood::Happy);
        let plan = if has_room_for_faces { plan.emblem(face) } else { plan };
        let ask = move |_: On<Activate>, mut commands: Commands| {
            let party = party.clone();
            commands.queue(|world: &mut World| ask_for_seats(party, world));
        };
        (plan.on_press(ask), DefaultFocus(is_main))
    };
    let claims = absent.iter().enumerate().map(claim);
    titled(phrase!("arrival-is-this-you"), (row(), children_of(claims)))
}

fn new_seats(is_at_the_door: bool, is_main: bool) -> impl Bundle {
    let seats = bind(|draft: &Draft| (0..draft.seats_here()).collect());
    let field = |&seat: &usize| {
        let (id, title) = (("arriving", seat).into(), phrase!("arrival-your-name"));
        let name = Typeable { id, title: title.clone(), hint: title.into(), ..name_of(seat) };
        let outfit = bind(move |draft: &Draft| draft.outfits().get(seat).copied());
        let face = outfit.and_then(|outfit| Some(Picture::Counter(outfit?, Mood::Happy)));
        (
            row().stretchy(),
            children![picture(face, square(TARGET)), text_field(&name, Menu::Keyboard(seat))],
        )
    };
    let words = if is_at_the_door { phrase!("arrival-knock") } else { phrase!("join-title") };
    let join = choice("join", words, is_main)
        .icon(Icon::Check)
        .on_press(|_: On<Activate>, mut commands: Commands| commands.queue(join));
    let watch = choice("watch", phrase!("lobby-only-watch"), false);
    let answers = (
        spawn_all((!is_at_the_door).then(|| watch.on_press(go_back))),
        Spawn((join, DefaultFocus(is_main))),
    );
    let names = (row(), each(seats, field));
    let title = if is_main { None } else { Some(phrase!("arrival-someone-else")) };
    let title = title.map(|title| {
        (row().padded_sides(GAP), children![fitted(title, Size::Small, Tone::InkSoft)])
    });
    (
        column(),
        Children::spawn((spawn_all(title), Spawn(names), Spawn((row(), Children::spawn(answers))))),
    )
}

fn asking(is_at_the_door: bool) -> impl Bundle {
    let words = if is_at_the_door { phrase!("arrival-waiting") } else { phrase!("arrival-asking") };
    let words = fitted_paragraph(words, Size::Large, Tone::Ink, Justify::Center);
    let take_back = |_: On<Activate>, mut commands: Commands| {
        commands.queue(|world: &mut World| ask_for_seats(Party::default(), world));
    };
    let back = button("go-back", phrase!("menu-confirm-no")).icon(Icon::Left).on_press(take_back);
    (column(), children![(row().high(STATUS_HEIGHT).padded_sides(GAP), children![words]), back])
}
