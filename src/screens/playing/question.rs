//! The card with a question and its answers.

use art::{Illustration, Raster, Theme};
use bevy::ecs::spawn::SpawnableList;
use bevy::ui_widgets::observe;
use rules::{Prompt, Question};
use serde::{Deserialize, Serialize};
use session::Action;
use ui::engine::{Say, Voice};

use super::controls::asking;
use super::frame::SIDE_WIDTH;
use super::stars::star_row;
use super::task::is_low;
use crate::board::{BoardMap, snake_portrait};
use crate::menus::menu_button;
use crate::playback::{Asking, Shown, Wait};
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 680.0, squat: 600.0, tall: 460.0 };
const PORTRAIT: ByEveryShape<f32> =
    ByEveryShape { wide: 72.0, squat: 60.0, low: TARGET, tall: 60.0, narrow: 52.0 };
const TALL_PORTRAIT: ByEveryShape<f32> =
    ByEveryShape { wide: 130.0, squat: 72.0, low: TARGET, tall: 0.0, narrow: 0.0 };
/// The height of a short question in an upright window, and of one with dots or a picture to come.
const ACROSS_HEIGHTS: [f32; 2] = [100.0, 150.0];
const QUESTION_HEIGHT: ByShape<f32> = ByShape { wide: 200.0, squat: 170.0, tall: 200.0 };
const ANSWER_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 88.0, low: 60.0, tall: 92.0, narrow: 76.0 };
/// The height of an answer that has a row to itself.
const LONG_ANSWER_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 76.0, squat: 68.0, low: 60.0, tall: 76.0, narrow: 60.0 };
/// A button's height, less that of its text.
const ANSWER_INSET: f32 = 10.0;
/// In characters. Numbers stand side by side, and a long question gets twice the room.
const SHORT_ANSWER: usize = 4;
const LONG_ANSWER: usize = 24;
const SHORT_QUESTION: usize = 60;
const LONG_QUESTION: usize = 160;
const DOT: ByEveryShape<f32> =
    ByEveryShape { wide: 54.0, squat: 34.0, low: 26.0, tall: 42.0, narrow: 40.0 };
const DOTS_A_ROW: u16 = 5;
const DOT_RIM: f32 = 3.0;
const EXPLANATION_RADIUS: f32 = 10.0;
const TICK: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_question.in_set(Stage::Spawn).run_if(in_state(GameState::Playing)),
    );
}

#[derive(Component)]
struct Card(Question, Placement);

fn follow_question(
    mut commands: Commands,
    shown: Res<Shown>,
    shape: Res<Shape>,
    map: Option<Res<BoardMap>>,
    card: Option<Single<(Entity, &Card)>>,
) {
    let asking = shown.asking.as_ref().filter(|_| shown.wait != Some(Wait::Paused));
    let wanted = asking.map(|it| (it, Placement::of(it, *shape)));
    if card.as_ref().map(|card| (&card.1.0, card.1.1)) == wanted.map(|it| (&it.0.question, it.1)) {
        return;
    }
    if let Some(card) = card {
        commands.entity(card.0).despawn();
    }
    let Some((Asking { question, jump, .. }, placement)) = wanted else { return };
    let (shape, mover) = (*shape, shown.game.mover());
    let stake = text::stake(shown.name(shown.player), &shown.game);
    let asker = match (*jump, map) {
        (None, _) => Picture::Counter(shown.outfit(shown.player), Mood::Happy),
        (Some(jump), Some(map)) if map.head(jump).is_some() => snake_portrait(&map, jump),
        (Some(jump), _) if jump.is_ladder() => Picture::Illustration(Illustration::TalkingLadder),
        _ => Picture::Illustration(Illustration::SketchHead),
    };
    let parts = Children::spawn((
        header(stake.clone(), asker, placement, shape),
        spawn_all(jump.is_none().then(|| star_row(shown.player, shape))),
        Spawn(asked(question, shown.counter(shown.player), placement, shape)),
        Spawn(answers(
            &question.choices,
            shown.device_of(shown.player).is_none(),
            placement,
            shape,
        )),
    ));
    let (place, node) = match placement {
        Placement::Middle => (None, column().wide(WIDTH[shape])),
        Placement::Beside => {
            let place = block().justified(JustifyContent::End).padded(SCREEN_MARGIN[shape]);
            (Some(place), column().wide(SIDE_WIDTH[shape] + GUTTER[shape] / 2.0))
        }
        Placement::Across => {
            let end = if is_low(&shown, mover) { AlignItems::Start } else { AlignItems::End };
            (Some(block().aligned(end).padded(TIGHT_GAP)), column().full_width())
        }
    };
    let card = overlay(stake, place, node.gap(WIDE_GAP), (Pop::default(), parts));
    commands.spawn((Card(question.clone(), placement), card, DespawnOnExit(GameState::Playing)));
}

/// Where the card lies. A short question leaves the board in sight.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    Middle,
    /// Over the column beside the board.
    Beside,
    /// Across the top or the bottom of an upright window, whichever is further from the counter.
    Across,
}

impl Placement {
    fn of(asking @ Asking { question, .. }: &Asking, shape: Shape) -> Self {
        let explanation = explained(asking).into_iter().flat_map(str::chars);
        let is_short = question.prompt.to_string().chars().chain(explanation).count()
            <= SHORT_QUESTION
            && question.choices.iter().all(|it| it.chars().count() <= LONG_ANSWER);
        match (is_short, shape.is_upright()) {
            (false, _) => Self::Middle,
            (true, false) => Self::Beside,
            (true, true) => Self::Across,
        }
    }
}

/// The explanation on the card. A right answer for a star is gone too soon for one, so there it is
/// left to the report.
fn explained(Asking { reply, jump, .. }: &Asking) -> Option<&str> {
    reply.as_ref().filter(|reply| jump.is_some() || !reply.is_right())?.explanation.as_deref()
}

/// Binds to the question on the screen. Once that has gone, the last value stays.
fn of_asking<T: 'static>(read: impl Fn(&Asking) -> T + Send + Sync + 'static) -> Bound<T> {
    bind_some(move |shown: &Shown| shown.asking.as_ref().map(&read))
}

fn header(
    stake: Phrase,
    asker: Picture,
    placement: Placement,
    shape: Shape,
) -> impl SpawnableList<ChildOf> {
    // The card hides the big button, which would say who is missing.
    let words =
        bind_some(move |shown: &Shown| match (&shown.asking.as_ref()?.reply, &shown.wait) {
            (Some(reply), _) => Some(text::verdict(reply)),
            (_, Some(wait @ (Wait::Connecting | Wait::Away { .. }))) => Some(wait.words()),
            _ => Some(stake.clone()),
        });
    let size = if shape == Shape::Wide { Size::Title } else { Size::Large };
    let words = fitted_paragraph(words, size, Tone::Ink, Justify::Start);
    let (height, is_beside) = (PORTRAIT[shape], placement == Placement::Beside);
    // A column has no room for the words beside the one who says them.
    let (beside, beneath) = if is_beside { (None, Some(words)) } else { (Some(words), None) };
    let portrait =
        if is_beside { block().stretchy().high(TALL_PORTRAIT[shape]) } else { square(height) };
    let top = (
        Spawn((portrait, children![picture(asker, covering())])),
        spawn_all(beside.map(|words| (row().stretchy().high(height), children![words]))),
        Spawn(menu_button()),
    );
    (
        Spawn((row().rigid().gap(WIDE_GAP).aligned(AlignItems::Start), Children::spawn(top))),
        spawn_all(beneath.map(|words| (row().high(height).rigid(), children![words]))),
    )
}

/// The question, read out again if pressed. It has the focus, so one more Space answers nothing.
fn asked(
    question: &Question,
    counter: Counter,
    placement: Placement,
    shape: Shape,
) -> impl Bundle + use<> {
    let written = question.prompt.to_string();
    let is_long = written.chars().count() > LONG_QUESTION;
    let spoken = Spoken { label: Phrase::uncut(&written), setting: None };
    let read_out = text::read_out(question);
    let read_again = move |_: On<Activate>, mut commands: Commands, voice: Res<Voice>| {
        if !voice.is_speaking() {
            commands.trigger(Say(read_out.clone()));
        }
    };
    let (words, size, count) = match question.prompt {
        Prompt::Dots(count) => (text::question(&question.prompt), Size::Large, Some(count)),
        _ => (Phrase::uncut(&written), Size::Giant, None),
    };
    let words = fitted_paragraph(words, size, Tone::Ink, Justify::Center);
    let node = match placement {
        Placement::Middle => {
            column().high(QUESTION_HEIGHT[shape] * if is_long { 2.0 } else { 1.0 })
        }
        Placement::Beside => column().stretchy(),
        Placement::Across => {
            column().high(ACROSS_HEIGHTS[usize::from(question.prompt.working().is_some())])
        }
    };
    let node = Node { min_height: px(0), ..node.centred().padded(GAP) };
    let room = if count.is_some() { row().high(1.4 * size.pixels()) } else { row().stretchy() };
    (
        (well(node), control("question".into(), spoken.into(), true.into())),
        (DefaultFocus(true), observe(read_again)),
        Children::spawn((
            Spawn((room.full_width(), children![words])),
            spawn_all(count.map(|count| {
                (row(), when(has_working().map(|it| !it), move || dots(count, counter, DOT[shape])))
            })),
            Spawn(working(question.prompt.clone(), counter)),
            Spawn(explanation()),
        )),
    )
}

/// The ten-frames, number line or array of a question.
#[derive(PartialEq, Serialize, Deserialize)]
struct Working(Prompt, Counter);

impl Subject for Working {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        let working = self.0.working().expect("it is shown only for a question that has one");
        rasterise_inside(&art::working(&working, self.1, theme), room)
    }
}

fn has_working() -> Bound<bool> {
    of_asking(|it| {
        it.reply.as_ref().is_some_and(|it| !it.is_right() && it.prompt.working().is_some())
    })
}

/// The picture that shares the question's room after a miss.
fn working(prompt: Prompt, counter: Counter) -> impl Bundle {
    let show = move || picture(Picture::of(Working(prompt.clone(), counter)), covering());
    (Node { flex_grow: 2.5, ..block().stretchy().full_width() }, when(has_working(), show))
}

/// The explanation, which shares the question's room once that has been answered.
fn explanation() -> impl Bundle {
    let words = of_asking(|it| Vec::from_iter(explained(it).map(str::to_owned)));
    let show = |words: &String| {
        fitted_paragraph(Phrase::uncut(words), Size::Title, Tone::Ink, Justify::Center)
    };
    let node = row().stretchy().full_width().padded_sides(TEXT_INSET).rounded(EXPLANATION_RADIUS);
    (Node { flex_grow: 1.5, ..node }, Fill(Tone::Panel), each(words, show))
}

/// The dots to be counted, in fives as on a ten frame.
fn dots(count: u8, counter: Counter, side: f32) -> impl Bundle {
    let dot = move |_| {
        let node = square(side).rounded(side / 2.0).bordered(DOT_RIM);
        (node, Fill(Tone::Fixed(art::counter_colour(counter))), Edge(Tone::Ink))
    };
    (
        grid(DOTS_A_ROW.min(count.max(1).into())).gap(WIDE_GAP).rigid(),
        children_of((0..count).map(dot)),
    )
}

fn answers(
    choices: &[String],
    is_ours: bool,
    placement: Placement,
    shape: Shape,
) -> impl Bundle + use<> {
    let longest = choices.iter().map(|choice| choice.chars().count()).max().unwrap_or(0);
    let (columns, height, size) = match choices.len() as u16 {
        count if longest <= SHORT_ANSWER && (count < 4 || placement != Placement::Beside) => {
            (count, ANSWER_HEIGHT[shape], Size::Huge)
        }
        _ if placement == Placement::Beside => (2, LONG_ANSWER_HEIGHT[shape], Size::Hero),
        3 if longest <= LONG_ANSWER && !shape.is_upright() => {
            (3, ANSWER_HEIGHT[shape], Size::Title)
        }
        2 | 4 if longest <= LONG_ANSWER => (2, ANSWER_HEIGHT[shape], Size::Title),
        _ if matches!(shape, Shape::Low | Shape::Squat) => {
            (2, LONG_ANSWER_HEIGHT[shape], Size::Large)
        }
        _ => (1, LONG_ANSWER_HEIGHT[shape], Size::Title),
    };
    let button = |(index, it): (usize, &String)| answer(index, it.clone(), height, size, is_ours);
    (grid(columns).gap(WIDE_GAP).rigid(), children_of(choices.iter().enumerate().map(button)))
}

fn answer(index: usize, words: String, height: f32, size: Size, is_ours: bool) -> impl Bundle {
    let label = Phrase::uncut(&words);
    let is_right = of_asking(move |it| it.reply.as_ref().map(|reply| reply.answer == words));
    let kind = is_right.clone().map(move |is_right| match is_right {
        Some(true) => ButtonKind::Primary,
        None if is_ours => ButtonKind::Plain,
        _ => ButtonKind::Resting,
    });
    let tick = (
        Node { top: px(GAP), right: px(GAP), ..floating() },
        is_right.map(|is_right| visible_if(is_right == Some(true))),
        children![icon(Icon::Check, TICK, Tone::OnPrimary)],
    );
    button(("answer", index), label)
        .kind(kind)
        .size(size)
        .wrapping(height - ANSWER_INSET)
        .holding(tick)
        .high(height)
        .on_press(asking(move |_| Action::Answer(index)))
}
