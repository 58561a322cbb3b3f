//! Everybody on a step of their own, with the sticker that they have earned.

use art::Illustration;
use rules::{Awarded, Ending, awards};
use ui::engine::animation::{animation, during};

use super::gifts::{OnStep, gift_tag, outfit_of};
use crate::playback::{Pace, Shown};
use crate::prelude::*;

const WIDEST_STEP: f32 = 227.0;
/// The height of the lowest step, and how much higher each better place is.
const LOWEST_STEP: ByEveryShape<f32> =
    ByEveryShape { wide: 94.0, squat: 72.0, low: 34.0, tall: 74.0, narrow: 68.0 };
const RISE: ByEveryShape<f32> =
    ByEveryShape { wide: 19.0, squat: 12.0, low: 9.0, tall: 14.0, narrow: 12.0 };
const MEDAL: ByEveryShape<f32> =
    ByEveryShape { wide: 50.0, squat: 36.0, low: 24.0, tall: 38.0, narrow: 34.0 };
const NAME_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 32.0, squat: 26.0, low: 22.0, tall: 26.0, narrow: 24.0 };
const NAME: ByShape<Size> = ByShape { wide: Size::Large, squat: Size::Snug, tall: Size::Body };
/// The least room for the steps and those on them, which large text must leave.
const LEAST_STAGE: ByShape<Val> =
    ByShape { wide: Val::Vh(52.0), squat: Val::Vh(28.0), tall: Val::Vh(28.0) };
const STEP_RADIUS: f32 = 16.0;
const STEP_EDGE: f32 = 3.0;
/// The side of the winner's box, and the share of it that the others have.
const LARGEST_FIGURE: f32 = 230.0;
const OTHERS_SHARE: f32 = 0.8;
/// Sets the feet, which are a little above the bottom of their box, down on the step.
const FEET_OVERLAP: Val = Val::Percent(-7.0);
const AWARD_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 80.0, squat: 66.0, low: 62.0, tall: 54.0, narrow: 50.0 };
const STICKER: ByEveryShape<f32> =
    ByEveryShape { wide: 68.0, squat: 44.0, low: 38.0, tall: 46.0, narrow: 40.0 };
const AWARD_TITLE: ByShape<Size> =
    ByShape { wide: Size::Body, squat: Size::Small, tall: Size::Body };
/// The height of each line of an award's reason.
const LINE: f32 = 17.0;
/// When the first sticker lands, the time to each next, and how long each is falling.
const FIRST_STICKER: f32 = 0.7;
const BETWEEN_STICKERS: f32 = 0.4;
const STICKING: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stick_on).add_observer(sound_sticker);
}

struct PodiumEntry {
    name: Phrase,
    player: usize,
    outfit: Outfit,
    /// The player's place, from 1, if it has been settled.
    place: Option<usize>,
    /// `None` in a game that was ended too soon to count.
    awarded: Option<Awarded>,
}

/// Everybody on the podium, the winner first.
fn entries(shown: &Shown) -> Vec<PodiumEntry> {
    let (game, awarded) = (&shown.game, awards(&shown.game));
    // Of two, the other is second.
    let is_a_duel = game.seats().len() == 2 && game.winner().is_some();
    let settled = if is_a_duel { 2 } else { game.finishers().len() };
    let entry = |(rank, player): (usize, usize)| PodiumEntry {
        name: shown.name(player),
        player,
        outfit: shown.outfit(player),
        place: (rank < settled).then_some(rank + 1),
        awarded: awarded.get(player).copied(),
    };
    // A team is in no order but that of its seats.
    let order = game.team().map_or(game.standings(), |_| (0..game.seats().len()).collect());
    order.into_iter().enumerate().map(entry).collect()
}

pub(super) fn podium(shown: &Shown, shape: Shape) -> impl Bundle + use<> {
    let entries = entries(shown);
    let mut on_stage: Vec<_> = entries.iter().enumerate().collect();
    // The winner stands in the middle.
    let ending = shown.game.ending().unwrap_or(Ending::Early);
    if entries.len() > 2 && matches!(ending, Ending::Won(_)) {
        on_stage.swap(0, 1);
    }
    let steps: Vec<_> =
        on_stage.iter().map(|(_, entry)| step(entry, entries.len(), ending, shape)).collect();
    if shape.is_upright() {
        on_stage.sort_by_key(|(rank, _)| *rank);
    }
    let awards =
        on_stage.iter().filter_map(|&(rank, it)| Some(award(it, it.awarded?, rank, shape)));
    let side_by_side = block().justified(JustifyContent::Center).gap(TIGHT_GAP);
    let list = if shape.is_upright() { column().gap(TIGHT_GAP) } else { side_by_side.clone() };
    (
        column().stretchy().gap(TIGHT_GAP),
        // A falling sticker passes in front of the buttons.
        ZIndex(1),
        children![
            (
                Node { min_height: LEAST_STAGE[shape], ..side_by_side.stretchy() },
                children_of(steps)
            ),
            (list.rigid(), children_of(awards))
        ],
    )
}

fn step(entry: &PodiumEntry, count: usize, ending: Ending, shape: Shape) -> impl Bundle + use<> {
    let is_winner = entry.place == Some(1);
    let (idle_loop, share, keepsake) = match ending {
        Ending::Won(_) if !is_winner => (Animation::Applaud, OTHERS_SHARE, None),
        Ending::Won(_) => (Animation::Cheer, 1.0, None),
        Ending::Nightfall => (Animation::Wave, 1.0, Some(Illustration::Lantern)),
        Ending::TeamHome | Ending::Early => (Animation::Cheer, 1.0, Some(Illustration::Heart)),
    };
    let room = Node {
        max_height: px(LARGEST_FIGURE * share),
        width: percent(118.0 * share),
        margin: UiRect::bottom(FEET_OVERLAP),
        ..block().stretchy()
    };
    let character = figure(outfit_of(entry.player, entry.outfit), idle_loop, room);
    let character = (character, OnStep(entry.player), Rimmed, ticklish(), ZIndex(1));

    let character = SpawnWith(move |step: &mut ChildSpawner| {
        let mut character = step.spawn(character);
        if is_winner {
            character.insert(Crowned::default());
        }
    });
    let level = usize::from(keepsake.is_some());
    let rises = entry.place.map_or(level, |place| count - place + usize::from(is_winner));
    let height = LOWEST_STEP[shape] + RISE[shape] * rises as f32;
    let medal = entry.place.map(|place| Illustration::Medal(place as u8)).or(keepsake);
    let medal = medal.map(|medal| {
        picture(
            Picture::Illustration(medal),
            square(MEDAL[shape].min(height - NAME_HEIGHT[shape] - WIDE_GAP).max(0.0)),
        )
    });
    let name =
        (plaque(NAME_HEIGHT[shape]), children![fitted(entry.name.clone(), NAME[shape], Tone::Ink)]);
    let colour = art::counter_colour(entry.outfit.counter);
    let block = Node {
        border_radius: BorderRadius::all(px(TIGHT_GAP)).with_top(px(STEP_RADIUS)),
        ..column().full_width().high(height).rigid().gap(0.0).padded(TIGHT_GAP).bordered(STEP_EDGE)
    };
    let medal = (row().stretchy().centred(), children_of(medal));
    let spoken = match entry.place {
        Some(place) => phrase!("won-place", name = entry.name.clone(), place = text::place(place)),
        None => entry.name.clone(),
    };
    let node =
        column().stretchy().gap(0.0).aligned(AlignItems::Center).justified(JustifyContent::End);
    (
        (Node { max_width: px(WIDEST_STEP), ..node }, Spoken::from(spoken)),
        Children::spawn((
            character,
            Spawn(gift_tag(entry.player, shape)),
            Spawn((
                block,
                Fill(Tone::Fixed(colour)),
                Edge(Tone::Fixed(colour.darker(0.45))),
                children![medal, name],
            )),
        )),
    )
}

/// An award's sticker, which lands after this many others.
#[derive(Component)]
struct Sticker(usize);

fn award(entry: &PodiumEntry, awarded: Awarded, rank: usize, shape: Shape) -> impl Bundle + use<> {
    let (title, reason) = (text::award_title(awarded.award), text::award_reason(awarded));
    let spoken = phrase!(
        "won-award",
        name = entry.name.clone(),
        award = title.clone(),
        reason = reason.clone()
    );
    let subject = Picture::Illustration(Illustration::Sticker(awarded.award));
    let lines = if shape.is_upright() { 1.0 } else { 2.0 };
    let reason = fitted_paragraph(reason, Size::Small, Tone::InkSoft, Justify::Start);
    let words = children![
        (row(), children![fitted(title, AWARD_TITLE[shape], Tone::Ink)]),
        (block().high(lines * LINE).rigid().aligned(AlignItems::Start), children![reason]),
    ];
    // In an upright window the award is not under its owner, so it shows their picture.
    let owner = outfit_of(entry.player, entry.outfit).map(|it| Picture::Counter(it, Mood::Happy));
    let owner = shape.is_upright().then(|| picture(owner, square(STICKER[shape])));
    let node = row().high(AWARD_HEIGHT[shape]).padded_sides(GAP).gap(TIGHT_GAP);
    let node = if shape.is_upright() {
        node
    } else {
        Node { max_width: px(WIDEST_STEP), ..node.stretchy() }
    };
    (
        (panel(node), Spoken::from(spoken)),
        Children::spawn((
            spawn_all(owner),
            Spawn((picture(subject, square(STICKER[shape])), Sticker(rank), ZIndex(1))),
            Spawn((
                Node {
                    height: percent(100),
                    ..column().stretchy().gap(0.0).justified(JustifyContent::Center)
                },
                words,
            )),
        )),
    )
}

fn stick_on(
    added: On<Add, Sticker>,
    mut commands: Commands,
    stickers: Query<&Sticker>,
    pace: Pace,
) {
    let Some(&Sticker(rank)) = stickers.get(added.entity).ok().filter(|_| pace.is_lively()) else {
        return;
    };
    let lands = FIRST_STICKER + BETWEEN_STICKERS * rank as f32;
    let falling = animation(Duration::from_secs_f32(lands), move |it: &mut UiTransform, time| {
        let fallen = during(time * lands, lands - STICKING, lands);
        it.scale = Vec2::splat(if fallen > 0.0 { 2.6.lerp(1.0, fallen * fallen) } else { 0.0 });
        it.rotation = Rot2::radians(0.8 * (1.0 - fallen));
    });
    commands.entity(added.entity).insert((falling, UiTransform::from_scale(Vec2::ZERO)));
}

fn sound_sticker(
    ended: On<bevy_tweening::AnimCompletedEvent>,
    mut commands: Commands,
    stickers: Query<(), With<Sticker>>,
) {
    if stickers.contains(ended.anim_entity) {
        commands.trigger(Play(Sound::Sticker));
    }
}
