//! The podium's ceremony: each known player is given whatever she has earned to wear.

use std::collections::HashMap;

use rules::{Accessory, MAX_SEATS, numbered_name};
use sounds::Cry;
use ui::engine::{Say, stay_awake};

use crate::game::{CurrentRoom, KnownPlayers, change_players};
use crate::playback::Shown;
use crate::prelude::*;

/// From the start of the podium to the first gift, which is after the stickers, and then to each next.
const FIRST_GIFT: Duration = Duration::from_millis(1700);
const BETWEEN_GIFTS: Duration = Duration::from_millis(700);
const PICTURE: ByEveryShape<f32> =
    ByEveryShape { wide: 52.0, squat: 40.0, low: 26.0, tall: 40.0, narrow: 32.0 };
const MOST_PICTURES: ByShape<usize> = ByShape { wide: 2, squat: 1, tall: 1 };
const TILT: f32 = -0.14;

pub(super) fn plugin(app: &mut App) {
    let is_waiting = |gifts: Res<Gifts>| gifts.given < gifts.all.len();
    app.init_resource::<Gifts>().add_systems(OnEnter(GameState::Won), collect).add_systems(
        Update,
        (give, stay_awake).in_set(Stage::Show).run_if(in_state(GameState::Won)).run_if(is_waiting),
    );
}

#[derive(Resource, Default)]
struct Gifts {
    /// Each seat that has earned something, and what. She wears the last.
    all: Vec<(usize, Vec<Accessory>)>,
    given: usize,
    /// What each known player wears until then. After a reload, that is her gift.
    worn: HashMap<usize, Option<Accessory>>,
    /// When the next is given, in real time.
    due: Duration,
}

impl Gifts {
    fn given_to(&self, player: usize) -> &[Accessory] {
        let gift = self.all[..self.given].iter().find(|(seat, _)| *seat == player);
        gift.map_or(&[], |(_, accessories)| accessories)
    }
}

/// The character on a player's step.
#[derive(Component)]
pub(super) struct OnStep(pub usize);

fn collect(world: &mut World) {
    let (shown, players) = (world.resource::<Shown>(), world.resource::<KnownPlayers>());
    let room = world.resource::<CurrentRoom>();
    let brought =
        room.you.and_then(|you| room.roster.member(you)).map_or(&[][..], |it| &it.party.seats);
    let known = |place: usize| {
        let seat = &shown.game.seats()[place];
        // A room gives a number to the second player of a name.
        let is_numbered =
            |own: &&Seat| (2..=MAX_SEATS).any(|it| numbered_name(own.name(), it) == seat.name());
        let player =
            players.in_seat(seat).or_else(|| players.in_seat(brought.iter().find(is_numbered)?));
        player
            .filter(|_| shown.device_of(place).is_none() && room.class.is_none())
            .map(|player| (place, player))
    };
    let known = Vec::from_iter(shown.game.standings().into_iter().filter_map(known));
    let (seats, ids): (Vec<_>, Vec<_>) = known.iter().map(|(seat, it)| (*seat, it.id)).unzip();
    let worn = known.iter().map(|(seat, player)| (*seat, player.choices.wearing)).collect();
    let due = world.resource::<Time<Real>>().elapsed() + FIRST_GIFT;
    world.insert_resource(Gifts { due, worn, ..default() });
    let earned = move |store: &Store| {
        let gifts = seats.into_iter().zip(store.give_accessories(&ids));
        gifts.filter(|(_, accessories)| !accessories.is_empty()).collect()
    };
    change_players(world, earned, |all, world| world.resource_mut::<Gifts>().all = all);
}

fn give(
    mut commands: Commands,
    mut gifts: ResMut<Gifts>,
    figures: Query<(Entity, &OnStep)>,
    (shown, time): (Res<Shown>, Res<Time<Real>>),
) {
    if time.elapsed() < gifts.due {
        return;
    }
    let player = gifts.all[gifts.given].0;
    (gifts.given, gifts.due) = (gifts.given + 1, time.elapsed() + BETWEEN_GIFTS);
    commands.trigger(Play(Sound::Place));
    commands.trigger(Play(Sound::Voice(shown.counter(player), Cry::Hooray)));
    for (entity, _) in figures.iter().filter(|(_, step)| step.0 == player) {
        commands.trigger(Poke { entity });
    }
    // All in one sentence, since each would cut off the one before.
    if gifts.given == gifts.all.len() {
        let words = text::sentences(gifts.all.iter().map(|(seat, it)| news(shown.name(*seat), it)));
        commands.trigger(Say(words.clone()));
        commands.trigger(Announce(words));
    }
}

fn news(name: Phrase, accessories: &[Accessory]) -> Phrase {
    let things = text::comma_list(accessories.iter().map(|&it| text::accessory(it)));
    phrase!("won-gift", name = name, things = things)
}

/// A player's character, in her gift once she has it.
pub(super) fn outfit_of(player: usize, played_in: Outfit) -> Bound<Outfit> {
    bind(move |gifts: &Gifts| {
        let before = gifts.worn.get(&player).copied().unwrap_or(played_in.wearing);
        Outfit { wearing: gifts.given_to(player).last().copied().or(before), ..played_in }
    })
}

/// The tag that pops up with a player's gift, on the corner of her step.
pub(super) fn gift_tag(player: usize, shape: Shape) -> impl Bundle {
    let gift = bind(move |gifts: &Gifts| {
        Vec::from_iter(Some(gifts.given_to(player).to_vec()).filter(|it| !it.is_empty()))
    });
    let tag = move |accessories: &Vec<Accessory>| {
        let shown = accessories.iter().rev().take(MOST_PICTURES[shape]);
        let pictures = shown.map(|&it| picture(Picture::Accessory(it), square(PICTURE[shape])));
        let size = if shape == Shape::Wide { Size::Body } else { Size::Small };
        let new = decorative(phrase!("won-new"), size, Tone::OnPrimary);
        let node = column().centred().gap(0.0).padded(TIGHT_GAP).bordered(RIM).rounded(TEXT_INSET);
        (
            (node, Fill(Tone::Primary), Edge(Tone::PrimaryEdge)),
            (Pop::default(), UiTransform::from_rotation(Rot2::radians(TILT))),
            children![(column().gap(0.0), children_of(pictures)), new],
        )
    };
    let corner = Node { left: px(0), bottom: px(-PICTURE[shape] * 0.8), ..floating() };
    (block().full_width(), ZIndex(2), children![(corner, each(gift, tag))])
}
