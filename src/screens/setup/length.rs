//! Says how long the game being set up will take.

use odds::expected_rolls;
use rules::Rules;
use ui::engine::Job;

use super::draft::Draft;
use super::offer::Offer;
use crate::board::BoardArt;
use crate::playback::pacing::seconds_per_roll;
use crate::prelude::*;

pub(super) const PLAQUE_HEIGHT: ByShape<f32> = ByShape { wide: 32.0, squat: 24.0, tall: 26.0 };
const TEXT: ByShape<Size> = ByShape { wide: Size::Body, squat: Size::Snug, tall: Size::Snug };

pub(super) fn plugin(app: &mut App) {
    let any_input_changed = resource_changed::<Estimate>
        .or_eager(resource_exists_and_changed::<Offer>)
        .or_eager(resource_changed::<Prefs>);
    app.init_resource::<Estimate>().init_resource::<Caption>().add_systems(
        Update,
        (estimate, write_caption.run_if(any_input_changed))
            .chain()
            .in_set(Stage::Show)
            .run_if(in_state(GameState::Setup)),
    );
}

/// The rolls in a whole game. The last answer stands until the next is ready.
#[derive(Resource, Default)]
struct Estimate {
    rolls: Option<f64>,
    asked: Option<(Question, Job<f64>)>,
}

/// The board, the rules and the number of seats that an estimate is for.
type Question = (BoardArt, Rules, usize);

#[derive(Resource, Default)]
struct Caption(Phrase);

pub(super) fn length_plaque(shape: Shape) -> impl Bundle {
    let caption = bind(|caption: &Caption| caption.0.clone());
    (
        plaque(PLAQUE_HEIGHT[shape]),
        children![fitted_paragraph(caption, TEXT[shape], Tone::Ink, Justify::Center)],
    )
}

fn estimate(
    draft: Res<Draft>,
    offer: Res<Offer>,
    workers: Res<Workers>,
    mut estimate: ResMut<Estimate>,
) {
    let (board, rules) = if draft.is_a_guests() {
        (&offer.board, offer.rules)
    } else {
        (&draft.board, draft.rules_in_force())
    };
    let question = (board.clone(), rules, draft.seat_count());
    match estimate.asked.as_ref().filter(|(asked, _)| *asked == question) {
        Some((_, job)) => {
            if let Some(rolls) = job.take() {
                estimate.rolls = Some(rolls);
            }
        }
        None => {
            let job = workers.think(question.clone(), |(board, rules, seats)| {
                expected_rolls(board.board(), &rules, seats)
            });
            estimate.asked = Some((question, job));
        }
    }
}

fn write_caption(
    mut caption: ResMut<Caption>,
    estimate: Res<Estimate>,
    draft: Res<Draft>,
    offer: Res<Offer>,
    prefs: Res<Prefs>,
) {
    let name = &offer.board.named().name;
    caption.0 = match offer.resumes {
        Some(_) => phrase!("setup-game-waits", board = text::shortened(name)),
        None => text::board_and_length(
            name,
            estimate.rolls.map(|rolls| seconds_for(rolls, &offer.rules, &draft, &prefs)),
        ),
    };
}

/// How long so many rolls take these players.
pub(crate) fn seconds_for(rolls: f64, rules: &Rules, draft: &Draft, prefs: &Prefs) -> f64 {
    let people = draft.players().unwrap_or_default().iter().filter(|it| !it.is_computer()).count();
    let share = people as f32 / draft.seat_count() as f32;
    let each = f64::from(seconds_per_roll(prefs.speed, share, rules));
    if rolls.is_finite() { rolls * each } else { rolls }
}
