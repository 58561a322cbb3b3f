//! Invite: opens a room, and shows its link and who has come.

use net::ServerAddress;
use text::shown_name;

use crate::game::{CurrentRoom, RoomEntrance, enter_room};
use crate::menus::{QrCode, copy_link};
use crate::prelude::*;
use crate::screens::setup::{Draft, start_in_room};

const WIDTH: ByShape<f32> = ByShape { wide: 900.0, squat: 680.0, tall: 440.0 };
/// The QR code's side: as large as will fit, for a class to scan from their seats.
const CODE: ByEveryShape<f32> =
    ByEveryShape { wide: 440.0, squat: 320.0, low: 236.0, tall: 300.0, narrow: 196.0 };
const HINT_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 100.0, squat: 66.0, low: 50.0, tall: 50.0, narrow: 44.0 };
const HINT: ByShape<Size> = ByShape { wide: Size::Large, squat: Size::Body, tall: Size::Snug };
const LINK_HEIGHT: ByShape<f32> = ByShape { wide: 40.0, squat: 30.0, tall: 30.0 };
const GATHERING_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 170.0, squat: 120.0, low: 92.0, tall: 100.0, narrow: 70.0 };
/// How long nobody may come to a room at home before the likely causes are named.
const WAIT_FOR_SOMEBODY: Duration = Duration::from_secs(40);

pub(super) fn plugin(app: &mut App) {
    let open_room = open_room.run_if(|room: Res<CurrentRoom>| !room.is_entered());
    app.add_systems(OnEnter(Menu::Invite), (open_room, start_waiting))
        .add_systems(Update, choose_hint.in_set(Stage::Show).run_if(in_state(Menu::Invite)))
        .add_systems(Update, while_open(Menu::Invite, spawn_dialog));
}

#[derive(Resource)]
struct Hint {
    words: Phrase,
    /// When it is strange that nobody has come, in real time. `None` once somebody has.
    worries_at: Option<Duration>,
}

fn start_waiting(mut commands: Commands, time: Res<Time<Real>>, workers: Res<Workers>) {
    workers.alarm.ring_after(WAIT_FOR_SOMEBODY);
    let worries_at = Some(time.elapsed() + WAIT_FOR_SOMEBODY);
    commands.insert_resource(Hint { words: phrase!("invite-opening"), worries_at });
}

fn open_room(world: &mut World) {
    let server = ServerAddress::typed(&world.resource::<Prefs>().server);
    world.resource_mut::<Draft>().take_to_a_room().is_host = true;
    let (draft, next) = (world.resource::<Draft>(), world.resource());
    let (setup, party) = (draft.setup(next).into(), draft.party(true, next));
    enter_room(RoomEntrance::Host { server, setup, party, guests: None }, world);
}

fn spawn_dialog(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let words =
        |words: Bound<Phrase>, size, tone| fitted_paragraph(words, size, tone, Justify::Center);
    let hint = (
        row().high(HINT_HEIGHT[shape]).padded_sides(GAP).rigid(),
        children![words(bind(|hint: &Hint| hint.words.clone()), HINT[shape], Tone::Ink)],
    );
    let link = bind(|room: &CurrentRoom| Phrase::uncut(room.invitation().unwrap_or_default()));
    let link = (
        row().centred().full_width().high(LINK_HEIGHT[shape]).rigid(),
        children![words(link, HINT[shape], Tone::InkSoft)],
    );
    let code = bind(|room: &CurrentRoom| room.invitation().and_then(QrCode::of));
    let code = code.map(|code| code.map_or(Picture::Surprise, Picture::of));
    let code = (square(CODE[shape]), KeptClear, children![picture(code, covering())]);
    let (whole, left, side) = match shape.is_upright() {
        true => (column(), column(), column()),
        false => (block().gap(2.0 * GAP), column().wide(CODE[shape]).rigid(), column().stretchy()),
    };
    let left = (left.aligned(AlignItems::Center).gap(THIN_GAP), children![code, link]);
    let side = (side, children![hint, gathering(shape), chores(shape), onward()]);
    commands.spawn(dialog(
        phrase!("invite-title"),
        WIDTH[shape],
        Spawn((whole, children![left, side])),
    ));
}

fn choose_hint(mut hint: ResMut<Hint>, room: Res<CurrentRoom>, time: Res<Time<Real>>) {
    if room.roster.members.len() + room.roster.visitors.len() > 1 && hint.worries_at.is_some() {
        hint.worries_at = None;
    }
    let is_overdue = hint.worries_at.is_some_and(|it| it <= time.elapsed());
    let words = match room.link.as_ref().map(|link| &link.server) {
        None => phrase!("invite-opening"),
        Some(server) if server.is_at_home() && is_overdue => {
            phrase!("invite-nobody-yet", port = server.port().to_string())
        }
        Some(_) if room.lacks_site => phrase!("invite-no-site"),
        Some(server) if server.is_at_home() => phrase!("invite-at-home"),
        Some(_) => phrase!("invite-far"),
    };
    hint.map_unchanged(|hint| &mut hint.words).set_if_neq(words);
}

/// The players in the room. Each pops in as they join.
fn gathering(shape: Shape) -> impl Bundle {
    let players = bind(|room: &CurrentRoom| {
        let seats = room.roster.seats().into_iter();
        seats.map(|(_, seat)| (seat.outfit(), shown_name(seat.name()))).collect()
    });
    let player = |(outfit, name): &(Outfit, Phrase)| {
        let room = block().stretchy().full_width();
        (
            (column().stretchy().gap(0.0).aligned(AlignItems::Center), Pop::default()),
            children![
                (room, children![(figure(*outfit, Animation::Idle, covering()), ticklish())]),
                (
                    row().centred().full_width(),
                    children![fitted(name.clone(), Size::Snug, Tone::Ink)]
                ),
            ],
        )
    };
    (
        well(Node { flex_grow: 1.0, ..block().high(GATHERING_HEIGHT[shape]).padded(TIGHT_GAP) }),
        children![(block().stretchy().gap(TIGHT_GAP), each(players, player))],
    )
}

fn chores(shape: Shape) -> impl Bundle {
    let plan = move |id: &'static str, words, icon| {
        let plan = button(id, words).stretchy();
        if shape == Shape::Wide { plan.icon(icon) } else { plan.size(Size::Snug) }
    };
    let copy = |_: On<Activate>, mut commands: Commands, room: Res<CurrentRoom>| {
        room.invitation().into_iter().for_each(|link| copy_link(link, &mut commands));
    };
    // Another server means another room.
    let can_move = bind(|room: &CurrentRoom| {
        room.link.is_none() || (room.is_host() && !room.is_playing && room.roster.members.len() < 2)
    });
    let far_away = move || {
        plan("far-away", phrase!("invite-far-away"), Icon::Globe).on_press(open(Menu::Server))
    };
    (
        row(),
        children![
            (
                row().stretchy(),
                children![plan("copy-link", phrase!("share-copy"), Icon::Link).on_press(copy)]
            ),
            (row().stretchy(), when(can_move, far_away)),
        ],
    )
}

/// The main button: Done or, for the host once a guest has come, Start.
fn onward() -> impl Bundle {
    let can_start =
        |room: &CurrentRoom| room.is_host() && !room.is_playing && room.roster.members.len() > 1;
    let starts = bind(can_start);
    let words =
        starts.clone().map(|it| if it { phrase!("setup-start") } else { phrase!("keys-done") });
    let press = move |_: On<Activate>, mut commands: Commands, room: Res<CurrentRoom>| {
        commands.set_state(Menu::Closed);
        if can_start(&room) {
            commands.run_system_cached(start_in_room);
        }
    };
    let plan = button("onward", words)
        .primary()
        .kind(starts.clone().map(|it| ButtonKind::Primary.plain_unless(it)))
        .icon(starts.map(|it| if it { Icon::Play } else { Icon::Check }))
        .high(BIG_TARGET);
    (plan.on_press(press), DefaultFocus(true))
}
