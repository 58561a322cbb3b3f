//! How the game ended, and what to do next.

use art::Illustration;
use net::Refusal;
use platform::IS_A_BROWSER;
use rules::Ending;
use session::Action;
use ui::engine::stay_awake;

use super::podium::podium;
use crate::game::{CurrentRoom, PlayAgain, leave_room, room_notice};
use crate::menus::menu_button;
use crate::playback::Shown;
use crate::prelude::*;

const WIDEST: f32 = 920.0;
const TITLE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 72.0, squat: 54.0, low: TARGET, tall: 64.0, narrow: 54.0 };
const TITLE_WIDTH: f32 = 660.0;
const HEADLINE: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Hero,
    squat: Size::Title,
    low: Size::Title,
    tall: Size::Hero,
    narrow: Size::Title,
};
/// A long name is cut short before the headline is smaller than this, so that it always leads.
const LEAST_HEADLINE: ByShape<Size> =
    ByShape { wide: Size::Title, squat: Size::Large, tall: Size::Large };
const BUTTON_HEIGHT: ByShape<f32> = ByShape { wide: 60.0, squat: TARGET, tall: TARGET };
/// No button works before this, so that everybody sees their sticker arrive.
const CEREMONY: Duration = Duration::from_millis(1900);
const CELEBRATION: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    let is_early = |party: Option<Res<Celebration>>| {
        party.is_some_and(|it| it.stage == CelebrationStage::Ceremony)
    };
    app.add_systems(OnEnter(GameState::Won), celebrate)
        .add_systems(Update, while_showing(GameState::Won, spawn_screen))
        .add_systems(
            Update,
            (keep_time, stay_awake.run_if(is_early))
                .chain()
                .in_set(Stage::Show)
                .run_if(in_state(GameState::Won)),
        );
}

#[derive(Resource)]
struct Celebration {
    /// When it began, in real time.
    began: Duration,
    stage: CelebrationStage,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum CelebrationStage {
    Ceremony,
    Celebration,
    /// Somebody has pressed a button on purpose, or it has lasted long enough.
    Over,
}

fn celebrate(mut commands: Commands, time: Res<Time<Real>>) {
    commands
        .insert_resource(Celebration { began: time.elapsed(), stage: CelebrationStage::Ceremony });
}

fn keep_time(mut party: ResMut<Celebration>, time: Res<Time<Real>>) {
    let stage = match time.elapsed() - party.began {
        lasted if lasted < CEREMONY => CelebrationStage::Ceremony,
        lasted if lasted < CELEBRATION => CelebrationStage::Celebration,
        _ => CelebrationStage::Over,
    };
    if stage > party.stage {
        party.stage = stage;
    }
}

fn spawn_screen(
    mut commands: Commands,
    shape: Res<Shape>,
    shown: Res<Shown>,
    room: Res<CurrentRoom>,
) {
    let shape = *shape;
    let only_watches = room.is_entered() && !room.is_in_charge() && !shown.has_a_seat_here();
    let whole = Node { max_width: px(WIDEST), ..column().stretchy() };
    let parts = children![
        title(&shown, shape),
        podium(&shown, shape),
        buttons(&shown, only_watches, shape)
    ];
    commands.spawn((screen(GameState::Won, shape), children![(whole, parts)]));
}

fn title(shown: &Shown, shape: Shape) -> impl Bundle + use<> {
    let height = TITLE_HEIGHT[shape];
    let prize = |subject| picture(subject, square(height - 3.0 * GAP));
    let [first, last] = match shown.game.ending() {
        Some(Ending::Won(_)) => [Picture::Trophy, Picture::Trophy],
        Some(Ending::TeamHome) => [Picture::Trophy, Picture::Illustration(Illustration::Home)],
        Some(Ending::Nightfall) => [Illustration::Lantern; 2].map(Picture::Illustration),
        _ => [Illustration::Heart; 2].map(Picture::Illustration),
    };
    // A name stays on one line, and a sentence may take two.
    let (words, size, is_a_name) =
        (shown.congratulations(), HEADLINE[shape], shown.game.winner().is_some());
    let fit = size.at_most().at_least(LEAST_HEADLINE[shape]);
    let name = is_a_name.then(|| (label(words.clone(), size, Tone::Ink), fit, block().rigid()));
    let sentence = (!is_a_name).then(|| fitted_paragraph(words, size, Tone::Ink, Justify::Center));
    let headline = (
        row().stretchy().centred().high(height - WIDE_GAP),
        Children::spawn((spawn_all(name), spawn_all(sentence))),
    );
    let banner = Node {
        max_width: px(TITLE_WIDTH),
        ..row().stretchy().high(height).padded_sides(TEXT_INSET)
    };
    let banner = ((panel(banner), Pop::default()), children![prize(first), headline, prize(last)]);
    // Keeps the banner in the middle, where there is room.
    let balance = square(TARGET).shown_if(!shape.is_upright());
    (
        row().justified(JustifyContent::SpaceBetween).aligned(AlignItems::Start).rigid(),
        children![balance, banner, menu_button()],
    )
}

fn buttons(shown: &Shown, only_watches: bool, shape: Shape) -> impl Bundle + use<> {
    let when_ready = |kind: ButtonKind| {
        bind(move |it: &Celebration| kind.resting_unless(it.stage != CelebrationStage::Ceremony))
    };
    let node = || Node { flex_grow: 1.0, ..block().high(BUTTON_HEIGHT[shape]) };
    let plain = |id: &'static str, words, icon| {
        let plan = button(id, words).kind(when_ready(ButtonKind::Plain)).node(node());
        if shape == Shape::Wide { plan.icon(icon) } else { plan.size(Size::Snug) }
    };
    let is_over = bind(CurrentRoom::is_lesson_over);
    let words =
        is_over.clone().map(|it| if it { phrase!("keys-done") } else { phrase!("won-play-again") });
    let play_again = button("play-again", words)
        .primary()
        .kind(when_ready(ButtonKind::Primary))
        .icon(is_over.map(|it| if it { Icon::Check } else { Icon::Replay }))
        .node(node());
    let play_again = once_calm(play_again, |commands| commands.run_system_cached_with(go_on, true));
    let keep_playing = (shown.game.can_play_on() && !only_watches).then(|| {
        let plan = plain("keep-playing", phrase!("won-keep-playing"), Icon::Flag);
        once_calm(plan, |commands| commands.run_system_cached(play_on))
    });
    let players =
        if shape == Shape::Low { phrase!("setup-players") } else { phrase!("won-change-players") };
    let change =
        plain("change-players", players, Icon::Person).named(phrase!("won-change-players"));
    let quit = plain("quit", phrase!("menu-quit"), Icon::Quit);
    let quit = once_calm(quit, |commands| commands.set_state(Menu::ConfirmQuit));
    let story = plain("story", phrase!("won-story"), Icon::Chart);
    let others = Children::spawn((
        spawn_all((!IS_A_BROWSER).then_some(quit)),
        Spawn(once_calm(story, |commands| commands.set_state(Menu::Story))),
        Spawn(once_calm(change, |commands| commands.run_system_cached_with(go_on, false))),
    ));
    let group = || Node { flex_grow: 1.0, ..block().gap(TIGHT_GAP) };
    let holds = bind(|it: &Celebration| HoldsScan(it.stage == CelebrationStage::Ceremony));
    // Play again is where Roll dice was, so that one click too many cannot quit.
    let onward = (spawn_all(keep_playing), Spawn((play_again, DefaultFocus(true), holds)));
    (
        if shape.is_upright() { column() } else { block() }.gap(TIGHT_GAP).rigid(),
        children![(group(), others), (group(), Children::spawn(onward))],
    )
}

/// Goes on to the next game, with the same players or with others. A pupil's device has no Setup.
fn go_on(
    In(is_alike): In<bool>,
    mut commands: Commands,
    shown: Res<Shown>,
    room: Res<CurrentRoom>,
) {
    if room.is_lesson_over() {
        commands.queue(leave_room);
        commands.set_state(GameState::Setup);
    } else if is_alike {
        commands.trigger(PlayAgain { after: Some((*shown.game).clone()) });
    } else if room.class.is_some() {
        commands.set_state(Menu::Pupils);
    } else {
        commands.set_state(GameState::Setup);
    }
}

fn play_on(mut commands: Commands, shown: Res<Shown>, room: Res<CurrentRoom>) {
    match shown.is_a_rooms() && !room.is_entered() {
        true => commands.trigger(room_notice(&Refusal::Closed)),
        false => commands.trigger(shown.request(Action::PlayOn)),
    }
}

/// A button whose action waits for a pause, so that hammering Roll dice cannot dismiss the win.
fn once_calm(plan: ButtonPlan, action: fn(&mut Commands)) -> impl Bundle {
    let press = move |_: On<Activate>,
                      mut commands: Commands,
                      presses: Res<Presses>,
                      mut party: ResMut<Celebration>| {
        let is_meant = match party.stage {
            CelebrationStage::Ceremony => false,
            CelebrationStage::Celebration => presses.is_meant(PressKind::Celebration),
            CelebrationStage::Over => presses.is_meant(PressKind::Move),
        };
        if is_meant {
            party.stage = CelebrationStage::Over;
            action(&mut commands);
        }
    };
    (plan.on_press(press), Guarded)
}
