//! What a pupil's device has beside its game: the children's first names, and the teacher's pause.
//!
//! The names are kept apart from Setup's, so that a shared tablet never takes them for its players'.

use art::Illustration;
use net::Party;
use rules::MAX_SEATS;
use ui::engine::Say;

use crate::game::{Contact, CurrentRoom, Enrol};
use crate::playback::{Shown, Wait};
use crate::prelude::*;
use crate::screens::setup::{nameable, player_counts};

const WIDTH: f32 = 560.0;
const PAUSE_PICTURE: ByShape<f32> = ByShape { wide: 320.0, squat: 170.0, tall: 220.0 };
const PAUSE_WORDS: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<CurrentRoom>.or_eager(state_changed::<Menu>);
    app.init_resource::<Pupils>()
        .add_systems(Update, ask_for_names.in_set(Stage::Show).run_if(has_news))
        .add_systems(Update, while_open(Menu::Pupils, spawn_names))
        .add_systems(Update, while_any_open(|it| matches!(it, Menu::PupilKeys(_)), spawn_keys))
        .add_systems(Update, follow_pause.in_set(Stage::Spawn));
}

/// The children at this device, as they are being typed.
#[derive(Resource)]
struct Pupils {
    seats: [(String, Counter); MAX_SEATS],
    count: usize,
}

impl Default for Pupils {
    /// Each device begins with other characters, so that the class is not all foxes.
    fn default() -> Self {
        let first = platform::random_number() as u8 as usize;
        let seat = |index| (String::new(), Counter::ALL[(first + index) % Counter::ALL.len()]);
        Self { seats: std::array::from_fn(seat), count: 1 }
    }
}

impl Pupils {
    /// `None` until each has a name.
    fn party(&self) -> Option<Party> {
        let seat = |(name, counter): &(String, Counter)| {
            Some(Seat::person(name).ok().filter(|it| !it.name().is_empty())?.with_counter(*counter))
        };
        let seats = self.seats[..self.count].iter().map(seat).collect::<Option<_>>()?;
        Some(Party { seats, takes_questions: true })
    }
}

/// Nothing can be played without names, so closing their dialog asks whether to leave.
fn ask_for_names(
    mut commands: Commands,
    room: Res<CurrentRoom>,
    menu: Res<State<Menu>>,
    mut before: Local<(Menu, bool)>,
) {
    let (last_menu, was_in_class) =
        std::mem::replace(&mut *before, (*menu.get(), room.class.is_some()));
    match &room.class {
        Some(_) if room.is_lesson_over() => {
            if matches!(**menu, Menu::Pupils | Menu::PupilKeys(_)) {
                commands.set_state(Menu::Closed);
            }
        }
        Some(class) if class.needs_names && *menu == Menu::Closed => {
            commands.set_state(if last_menu == Menu::Pupils {
                Menu::ConfirmLeaveRoom
            } else {
                Menu::Pupils
            });
        }
        None if was_in_class => commands.insert_resource(Pupils::default()),
        _ => {}
    }
}

fn name_of(seat: usize) -> Typeable {
    Typeable {
        id: ("pupil", seat).into(),
        title: phrase!("setup-name-of", number = seat + 1),
        hint: phrase!("class-name").into(),
        read: bind(move |pupils: &Pupils| pupils.seats[seat].0.clone()),
        write: write_to(move |pupils: &mut Pupils, name| pupils.seats[seat].0 = name),
        tidy: nameable,
        is_a_name: true,
    }
}

fn spawn_names(mut commands: Commands, shape: Res<Shape>) {
    let choose = |pupils: &mut Pupils, count| pupils.count = count;
    let count = segments(player_counts("pupils", MAX_SEATS), bind(|it: &Pupils| it.count), choose);
    let pupil = |&seat: &usize| {
        let next_character = move |_: On<Activate>, mut pupils: ResMut<Pupils>| {
            let taken = Vec::from_iter(pupils.seats[..pupils.count].iter().map(|it| it.1));
            let onward = Counter::ALL.into_iter().cycle().skip_while(|&it| it != taken[seat]);
            pupils.seats[seat].1 = onward
                .take(Counter::ALL.len())
                .find(|it| !taken.contains(it))
                .unwrap_or(taken[seat]);
        };
        let face = bind(move |it: &Pupils| Picture::Counter(it.seats[seat].1.into(), Mood::Happy));
        let face = button(("pupil-counter", seat), phrase!("setup-counter-of", number = seat + 1))
            .emblem(face);
        let face =
            face.size(Size::Large).wordless().kind(ButtonKind::Quiet).on_press(next_character);
        (
            Node { min_width: px(0), ..row() },
            children![face, text_field(&name_of(seat), Menu::PupilKeys(seat))],
        )
    };
    let kind = bind(|it: &Pupils| ButtonKind::Primary.resting_unless(it.party().is_some()));
    let plan = button("start", phrase!("setup-start")).primary().kind(kind).icon(Icon::Play);
    let names = grid(if *shape == Shape::Low { 2 } else { 1 });
    let parts = (
        Spawn(group(phrase!("class-how-many"), count, *shape)),
        Spawn((names, each(bind(|it: &Pupils| (0..it.count).collect()), pupil))),
        Spawn((plan.high(BIG_TARGET).on_press(enrol), DefaultFocus(true))),
    );
    commands.spawn(dialog(phrase!("who-title"), WIDTH, parts));
}

fn enrol(_: On<Activate>, mut commands: Commands, pupils: Res<Pupils>, room: Res<CurrentRoom>) {
    match pupils.party() {
        None => commands.trigger(Notice(phrase!("class-type-names"))),
        Some(_) if room.contact == Contact::Connecting => {
            commands.trigger(Notice(phrase!("lobby-still-trying")));
        }
        Some(party) => commands.trigger(Enrol(party)),
    }
}

fn spawn_keys(mut commands: Commands, menu: Res<State<Menu>>, shape: Res<Shape>) {
    if let Menu::PupilKeys(seat) = *menu.get() {
        commands.spawn(screen_keys(&name_of(seat), *shape, false));
    }
}

#[derive(Component)]
struct PauseCard;

fn follow_pause(
    mut commands: Commands,
    shown: Option<Res<Shown>>,
    shape: Res<Shape>,
    card: Option<Single<Entity, With<PauseCard>>>,
) {
    match (shown.is_some_and(|it| it.wait == Some(Wait::Paused)), card) {
        (false, Some(card)) => commands.entity(*card).despawn(),
        (true, None) => {
            let (words, side) = (Wait::Paused.words(), PAUSE_PICTURE[*shape]);
            let caption = fitted_paragraph(words.clone(), Size::Hero, Tone::Ink, Justify::Center);
            let parts = children![
                picture(Picture::Illustration(Illustration::Pause), square(side)),
                (row().full_width().high(PAUSE_WORDS), children![caption]),
            ];
            let node = column().wide(WIDTH).aligned(AlignItems::Center);
            commands
                .spawn((PauseCard, overlay(words.clone(), None, node, (Pop::default(), parts))));
            commands.trigger(Announce(words.clone()));
            commands.trigger(Say(words));
        }
        _ => {}
    }
}
