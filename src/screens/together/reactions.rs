//! The few things that a character can say to the other devices, in place of a chat.

use net::{ClientMessage, MemberId, Reaction};
use sounds::Cry;
use text::shown_name;
use ui::engine::UserActivity;

use crate::game::{CurrentRoom, Reacted, SendToRoom};
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 680.0, squat: 560.0, tall: 380.0 };
const COLUMNS: ByShape<u16> = ByShape { wide: 4, squat: 4, tall: 2 };
const TILE_HEIGHT: f32 = 160.0;
const SPEAKER: ByShape<f32> = ByShape { wide: 110.0, squat: 72.0, tall: 76.0 };
const WORDS: ByShape<Size> = ByShape { wide: Size::Title, squat: Size::Large, tall: Size::Large };
const BUBBLE_RIM: f32 = 4.0;
const BUBBLE_RADIUS: f32 = 22.0;
const LASTS: Duration = Duration::from_millis(2600);
/// The z of the reactions: over dialogs, and under notices.
const TRAY_HEIGHT: GlobalZIndex = GlobalZIndex(9);

pub(super) fn plugin(app: &mut App) {
    let tray = Node { top: percent(14), ..floating().full_width() };
    let tray = Node { flex_direction: FlexDirection::Column, ..tray.centred().gap(TIGHT_GAP) };
    app.world_mut().spawn((Tray, Name::new("Reactions"), tray, TRAY_HEIGHT));
    app.add_observer(show)
        .add_systems(Update, while_open(Menu::React, spawn_choices))
        .add_systems(Update, dismiss_old.in_set(Stage::Show).run_if(any_with_component::<Bubble>));
}

#[derive(Component)]
struct Tray;

#[derive(Component)]
struct Bubble {
    from: MemberId,
    /// When the bubble goes, in real time.
    until: Duration,
}

fn performance(reaction: Reaction) -> (Animation, Cry) {
    match reaction {
        Reaction::Hello => (Animation::Eager(Mood::Eager), Cry::Hello),
        Reaction::WellDone => (Animation::Cheer, Cry::Hooray),
        Reaction::UhOh => (Animation::Fret, Cry::UhOh),
        Reaction::HaHa => (Animation::Applaud, Cry::Giggle),
    }
}

/// The reactions button, which shows if this device plays in a room.
pub(crate) fn react_button() -> impl Bundle {
    let has_a_voice = bind(|room: &CurrentRoom| room.own_first_seat().is_some());
    let react = || {
        button("react", phrase!("react-title")).only_icon(Icon::Smile).on_press(open(Menu::React))
    };
    (block(), when(has_a_voice, react))
}

fn spawn_choices(mut commands: Commands, room: Res<CurrentRoom>, shape: Res<Shape>) {
    let Some(seat) = room.own_first_seat() else {
        return commands.set_state(Menu::Closed);
    };
    let tiles = Reaction::ALL.map(|reaction| {
        let mood = match reaction {
            Reaction::Hello => Mood::Eager,
            Reaction::WellDone => Mood::Thrilled,
            Reaction::UhOh => Mood::Worried,
            Reaction::HaHa => Mood::Happy,
        };
        let say = move |_: On<Activate>, mut commands: Commands| {
            commands.trigger(SendToRoom(ClientMessage::React(reaction)));
            commands.set_state(Menu::Closed);
        };
        let tile = button(("reaction", reaction as usize), reaction.words())
            .tile(Picture::Counter(seat.outfit(), mood))
            .kind(ButtonKind::Quiet)
            .high(TILE_HEIGHT);
        (tile.on_press(say), DefaultFocus(reaction == Reaction::Hello))
    });
    let tiles = Spawn((grid(COLUMNS[*shape]), children_of(tiles)));
    commands.spawn(dialog(phrase!("react-title"), WIDTH[*shape], tiles));
}

fn show(
    reacted: On<Reacted>,
    mut commands: Commands,
    (tray, bubbles): (Single<Entity, With<Tray>>, Query<(Entity, &Bubble)>),
    (room, shape): (Res<CurrentRoom>, Res<Shape>),
    (time, workers): (Res<Time<Real>>, Res<Workers>),
) {
    let (Reacted(from, reaction), shape) = (*reacted, *shape);
    let Some(seat) = room.roster.first_seat_of(from) else { return };
    for (older, _) in bubbles.iter().filter(|(_, it)| it.from == from) {
        commands.entity(older).despawn();
    }
    let ((act, cry), name) = (performance(reaction), shown_name(seat.name()));
    let plate =
        column().gap(0.0).aligned(AlignItems::Start).bordered(BUBBLE_RIM).rounded(BUBBLE_RADIUS);
    let plate = (
        Node { padding: UiRect::axes(px(2.0 * WIDE_GAP), px(TIGHT_GAP)), ..plate },
        (Fill(Tone::Panel), Edge(Tone::Fixed(art::counter_colour(seat.counter())))),
        children![
            decorative(name.clone(), Size::Small, Tone::InkSoft),
            decorative(reaction.words(), WORDS[shape], Tone::Ink),
        ],
    );
    commands.spawn((
        (Bubble { from, until: time.elapsed() + LASTS }, ChildOf(*tray), row(), Pop::default()),
        children![(figure(seat.outfit(), act, square(SPEAKER[shape])), Rimmed), plate],
    ));
    workers.alarm.ring_after(LASTS);
    commands.trigger(UserActivity);
    commands.trigger(Play(Sound::Voice(seat.counter(), cry)));
    commands.trigger(Announce(phrase!("react-said", name = name, words = reaction.words())));
}

fn dismiss_old(mut commands: Commands, bubbles: Query<(Entity, &Bubble)>, time: Res<Time<Real>>) {
    for (entity, _) in bubbles.iter().filter(|(_, it)| it.until <= time.elapsed()) {
        commands.entity(entity).despawn();
    }
}
