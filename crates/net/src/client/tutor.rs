//! Keeps this device's record of a game's answers, and works out what its players need next.

use platform::random_number;
use rules::{OwnQuestion, Progress, Random, Stream, Wishes};
use store::{GameAnswers, SeatAnswers, Store};

#[derive(Default)]
pub(crate) struct Tutor {
    /// A game with its seats, and their progress in all other games, which is slow to read.
    earlier: Option<((String, Vec<usize>), Vec<Progress>)>,
}

impl Tutor {
    /// Stores the answers so far, and returns each seat's wishes. Without a store it knows only this
    /// game. `rows` are the question file's, if this device has them.
    pub fn follow(
        &mut self,
        store: Option<&Store>,
        given: &GameAnswers,
        rows: &[OwnQuestion],
    ) -> Vec<(usize, Wishes)> {
        let key = (given.game.clone(), given.seats.iter().map(|it| it.seat).collect());
        self.earlier.take_if(|(known, _)| *known != key);
        if let Some(store) = store.filter(|_| !given.seats.is_empty()) {
            store.add_answers(given);
            self.earlier.get_or_insert_with(|| (key, store.progress_before(given)));
        }
        let wish = |(index, answers): (usize, &SeatAnswers)| {
            let earlier = self.earlier.as_ref().and_then(|(_, earlier)| earlier.get(index));
            let mut progress = earlier.cloned().unwrap_or_default();
            progress.add_game(answers.answers());
            let random = &mut Random::resume(random_number(), Stream::Questions, 0);
            (answers.seat, progress.wishes(answers.set, rows, false, random))
        };
        given.seats.iter().enumerate().map(wish).collect()
    }
}
