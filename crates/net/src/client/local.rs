//! The host of a game in this process. Unlike a server, it allows a seed, given dice, a real
//! die and a photo.

use rules::{Dice, Face, GameError, Seat, fill_seats};
use session::{Event, GameSetup, Refused, Request, Session};
use store::{GameAnswers, SavedGame, Store};

use super::tutor::Tutor;

/// A session that is saved before any of its events is given out. If a save fails, the store gives
/// a notice and play goes on. Its methods block on the disk.
pub struct LocalHost {
    pub session: Session,
    /// `None` for a game that is never written.
    store: Option<Store>,
    is_saved: bool,
    /// A new game's seats, without what its set-up asks of everybody.
    pub(super) new_seats: Vec<Seat>,
    tutor: Tutor,
    /// How many answers the tutor has been given, once it has been consulted.
    answers_followed: Option<usize>,
}

impl LocalHost {
    /// With `is_auto` the session plays every seat, and touches neither the save nor the history.
    pub fn new(
        store: &Store,
        setup: &GameSetup,
        seats: &[Seat],
        dice: Dice,
        is_auto: bool,
    ) -> Result<Self, GameError> {
        let state = setup.start(seats.iter().map(|seat| setup.applied_to(seat)).collect(), dice)?;
        let host = Self::resume(store, state, is_auto);
        let (store, new_seats) = (host.store.filter(|_| !is_auto), fill_seats(seats.to_vec()));
        Ok(Self { store, is_saved: false, new_seats, ..host })
    }

    /// Goes on with the saved game, or an earlier one.
    pub fn resume(store: &Store, state: SavedGame, is_auto: bool) -> Self {
        let stood_in_for = (0..state.game.seats().len()).filter(|_| is_auto).collect();
        Self {
            session: Session::new(state, 0, stood_in_for),
            store: Some(store.clone()),
            is_saved: true,
            new_seats: Vec::new(),
            tutor: Tutor::default(),
            answers_followed: None,
        }
    }

    /// Makes a new game the saved one, unless an unfinished game is there. That one stays until
    /// this one's first roll, then joins the earlier games. Returns whether there is one.
    pub fn claim_save(&mut self) -> bool {
        let Some(store) = self.store.as_ref().filter(|_| !self.is_saved) else { return false };
        let is_taken = store.game_to_continue().is_some();
        if !is_taken {
            self.save();
        }
        is_taken
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Whether leaving now keeps the game to go on with.
    pub fn can_be_resumed(&self) -> bool {
        self.is_saved && !self.session.state.game.is_over()
    }

    pub fn act(&mut self, request: Request) -> Result<Vec<Event>, Refused> {
        self.follow_answers();
        let events = self.session.act(request)?;
        self.save();
        self.follow_answers();
        Ok(events)
    }

    pub fn advance(&mut self, advice: Option<Face>) -> Vec<Event> {
        self.follow_answers();
        let events = self.session.advance(advice);
        // A first question is no reason to displace another game.
        if !events.is_empty() && (self.is_saved || self.session.state.game.has_begun()) {
            self.save();
        }
        events
    }

    /// Has any new answer stored as its player's, and tells the session what to ask next.
    fn follow_answers(&mut self) {
        let (store, Session { state, wishes, .. }) = (self.store.as_ref(), &mut self.session);
        let count = Some(state.quiz.replies.len());
        if std::mem::replace(&mut self.answers_followed, count) != count {
            // A save holds only the id of its questions, so this also loads them for the session.
            let file = state.question_file.as_ref();
            let rows = file.map(|file| store.map_or(file.rows(), |it| it.questions_of(file)));
            let given = GameAnswers::of(state);
            for (seat, wished) in self.tutor.follow(store, &given, rows.unwrap_or_default()) {
                wishes[seat] = wished;
            }
        }
    }

    /// Saves the game, which also adds any win to the history.
    fn save(&mut self) {
        let state = &mut self.session.state;
        self.is_saved = self.store.as_ref().is_some_and(|store| store.save_game(state));
    }
}
