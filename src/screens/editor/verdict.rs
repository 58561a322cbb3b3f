//! How long a game on the board would take, or why there can be none.

use odds::expected_rolls;
use rules::{Rules, Unplayable};

use super::document::Document;
use crate::prelude::*;
use crate::screens::setup::{Draft, seconds_for};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Editing), |mut commands: Commands| {
        commands.insert_resource(Verdict::default())
    })
    .add_systems(Update, judge.in_set(Stage::Show).run_if(in_state(GameState::Editing)));
}

#[derive(Resource, Default)]
pub(super) struct Verdict {
    /// The board that it is about.
    board: Option<Board>,
    /// What is wrong, and the squares to blame.
    fault: Option<(Phrase, Vec<Cell>)>,
    /// How long a game would take. The last answer stands until the next is ready.
    seconds: Option<f64>,
}

impl Verdict {
    pub fn culprits(&self) -> &[Cell] {
        self.fault.as_ref().map_or(&[], |(_, cells)| cells)
    }

    pub fn advice(&self) -> Option<Phrase> {
        self.fault.as_ref().map(|(advice, _)| advice.clone())
    }

    pub fn caption(&self) -> Phrase {
        match self.fault {
            Some(_) => phrase!("editor-unplayable"),
            None => text::board_and_length(&phrase!("editor-a-game").to_string(), self.seconds),
        }
    }
}

/// The rules that the board would be played by, with the family's own choices.
pub(super) fn rules_for(document: &Document, draft: &Draft) -> Rules {
    draft.rules_on(&document.design().to_board(), false)
}

#[derive(Component)]
struct Timing;

fn judge(
    mut commands: Commands,
    mut verdict: ResMut<Verdict>,
    document: Res<Document>,
    draft: Res<Draft>,
    workers: Res<Workers>,
) {
    if verdict.board.as_ref() == Some(document.board()) {
        return;
    }
    let (board, rules, seats) =
        (document.board().clone(), rules_for(&document, &draft), draft.seat_count());
    let fault = board.check_playable(&rules).err().map(|fault| {
        let advice = match fault {
            Unplayable::Loop(_) => phrase!("editor-loop"),
            Unplayable::Unfinishable(_) => phrase!("editor-blocked"),
        };
        (advice, board.culprits(&fault))
    });
    if let Some((advice, _)) = fault.clone().filter(|_| verdict.fault.is_none()) {
        commands.trigger(Announce(advice));
    }
    (verdict.board, verdict.fault) = (Some(board.clone()), fault);
    commands.run_system_cached(despawn_all::<Timing>);
    if verdict.fault.is_none() {
        let game = (NamedBoard::new("", board), rules, seats);
        let timing = workers
            .think(game, |(it, rules, seats)| expected_rolls(&it.board, &rules, seats))
            .then(move |rolls, world| {
                let seconds = seconds_for(rolls, &rules, world.resource(), world.resource());
                world.resource_mut::<Verdict>().seconds = Some(seconds);
            });
        commands.spawn((Timing, timing, DespawnOnExit(GameState::Editing)));
    }
}
