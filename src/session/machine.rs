//! A game being played: who may act, what the computers do, and saving before anybody is told.

use super::adviser::Adviser;
use super::event::{Awaited, Event, News, Task};
use super::plan::GamePlan;
use super::progress::{Progress, task_underway};
use super::replica::Replica;
use super::request::{Action, Refused, Request};
use crate::rules::{Dice, Face, Game, GameError, Refusal};
use crate::store::{SavedGame, Store};

/// Who rolls for the seats that are not computers'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rollers {
    People,
    /// A new game that is played so touches neither the save nor the history.
    Session,
}

/// Only [`Self::claim_save`], [`Self::act`] and [`Self::advance`] wait for the disk.
#[derive(Debug)]
pub(crate) struct Session {
    /// `None` for a game that is never written.
    store: Option<Store>,
    pub(super) state: SavedGame,
    is_saved: bool,
    rollers: Rollers,
    /// People's seats that the session plays for now.
    pub(super) stood_in_for: Vec<usize>,
    adviser: Adviser,
    /// The number of the latest event.
    pub(super) told: u64,
}

impl Session {
    pub fn new(
        store: &Store,
        plan: GamePlan,
        dice: Dice,
        rollers: Rollers,
    ) -> Result<Self, GameError> {
        let store = (rollers == Rollers::People).then(|| store.clone());
        Ok(Self { store, rollers, ..Self::unstored(plan.into_game(dice)?) })
    }

    pub(super) fn unstored(state: SavedGame) -> Self {
        let (rollers, stood_in_for, adviser) = (Rollers::People, Vec::new(), Adviser::default());
        Self { store: None, state, is_saved: false, rollers, stood_in_for, adviser, told: 0 }
    }

    /// Goes on with the saved game, or an earlier one.
    pub fn resume(store: &Store, state: SavedGame, rollers: Rollers) -> Self {
        Self { store: Some(store.clone()), is_saved: true, rollers, ..Self::unstored(state) }
    }

    /// Has the others go on after the win without being asked. A saved game that was told so
    /// remembers it.
    #[must_use]
    pub fn playing_on(mut self, play_on: bool) -> Self {
        self.state.play_on |= play_on;
        self
    }

    /// Has people enter their rolls from now on. A saved game remembers this too.
    #[must_use]
    pub fn with_real_die(mut self, real_die: bool) -> Self {
        if real_die {
            self.state.game.use_real_die();
        }
        self
    }

    /// What it would take to play the same game again.
    pub fn plan(&self) -> GamePlan {
        let SavedGame { game, mode, board, question_file, .. } = &self.state;
        let plan = GamePlan::new(*mode, board.clone(), *game.rules(), game.seats().to_vec());
        GamePlan { real_die: game.has_real_die(), question_file: question_file.clone(), ..plan }
    }

    pub fn adviser(&self) -> Adviser {
        self.adviser.clone()
    }

    /// Whether leaving now keeps the game to go on with.
    pub fn can_be_resumed(&self) -> bool {
        self.is_saved && !self.state.game.is_over()
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.state.game
    }

    /// Makes a new game the saved one, unless an unfinished game is there. That one stays until
    /// this one's first roll, and is then kept among the earlier games. Tells whether one is.
    pub fn claim_save(&mut self) -> bool {
        let Some(store) = self.store.as_ref().filter(|_| !self.is_saved) else { return false };
        let is_taken = store.game_to_continue().is_some();
        if !is_taken {
            self.save();
        }
        is_taken
    }

    /// The game as it stands, and who is awaited.
    pub fn open(&mut self) -> Vec<Event> {
        self.tell(self.opening())
    }

    pub(super) fn opening(&self) -> Vec<News> {
        let game = &self.state.game;
        let has_people = (0..game.seats().len()).any(|seat| self.is_a_persons(seat));
        let started = News::Started { game: Box::new(Replica::of(game)), has_people };
        [started].into_iter().chain(self.open_question()).collect()
    }

    /// A computer is never asked.
    pub(super) fn open_question(&self) -> Option<News> {
        let player = self.state.game.next();
        let open = self.state.quiz.open.as_ref().filter(|_| self.is_a_persons(player))?;
        Some(News::Asked { player, question: open.question.clone() })
    }

    /// Does what a person asks, if it is theirs to do.
    pub fn act(&mut self, request: Request) -> Result<Vec<Event>, Refused> {
        if request.seen != self.told {
            return Err(Refused::Behind);
        }
        let may_act = match self.awaited() {
            _ if request.action == Action::PlayOn => request.seat < self.state.game.seats().len(),
            Some(Awaited { player, by_person, .. }) => by_person && player == request.seat,
            None => return Err(Refused::Rules(Refusal::GameOver)),
        };
        if !may_act {
            return Err(Refused::NotAwaited);
        }
        if self.awaited().is_some_and(|awaited| !self.is_for(awaited.task, request.action)) {
            return Err(Refused::OtherTask);
        }
        self.perform(request.action)
    }

    /// Takes one step that needs no person: a computer's roll or choice, or one of two equal dice.
    /// The caller sets the pace, so that no game is saved far ahead of what has been seen.
    pub fn advance(&mut self) -> Vec<Event> {
        self.advance_advised(None)
    }

    /// What the next step would have to think over, for a caller who has that done elsewhere.
    pub fn dilemma(&self) -> Option<(Adviser, Replica)> {
        let game = &self.state.game;
        let is_ours = self.awaited().is_some_and(|it| it.task == Task::Choose && !it.by_person);
        let dice_differ = game.choice().is_some_and(|[first, second]| first != second);
        (is_ours && dice_differ).then(|| (self.adviser(), Replica::of(game)))
    }

    /// [`Self::advance`], with the oracle's answer to the [`Self::dilemma`].
    pub fn advance_advised(&mut self, advice: Option<Face>) -> Vec<Event> {
        let game = &self.state.game;
        let action = match game.choice() {
            _ if self.awaited().is_none_or(|awaited| awaited.by_person) => return Vec::new(),
            _ if game.underway().is_some() => Action::Step,
            None => Action::Roll,
            Some([first, second]) if first == second => Action::Choose(first),
            Some(_) => {
                Action::Choose(advice.unwrap_or_else(|| self.adviser.oracle(game).choose(game)))
            }
        };
        self.perform(action).unwrap_or_default()
    }

    fn is_a_persons(&self, seat: usize) -> bool {
        self.rollers == Rollers::People
            && !self.state.game.seats()[seat].is_computer()
            && !self.stood_in_for.contains(&seat)
    }

    /// Of a roll in place of a choice, and the like, the rules give the better reason.
    fn is_for(&self, task: Task, action: Action) -> bool {
        let pick = self.state.game.rules().pick;
        match action {
            Action::Roll | Action::Choose(_) => matches!(task, Task::Roll | Task::Choose),
            Action::Enter(_) => task == Task::Enter && !pick,
            Action::EnterTwo(_) => task == Task::Enter && pick,
            Action::Step => matches!(task, Task::Hop | Task::Point),
            Action::Answer(_) => task == Task::Answer,
            Action::PlayOn => true,
        }
    }

    /// `None` once the game is over.
    fn awaited(&self) -> Option<Awaited> {
        let game = &self.state.game;
        let is_a_persons = self.is_a_persons(game.next());
        let (task, is_forced) = match (task_underway(game), game.choice()) {
            (Some(task), _) => (task, false),
            (_, Some([first, second])) => (Task::Choose, first == second),
            _ if is_a_persons && game.has_real_die() => (Task::Enter, false),
            _ => (Task::Roll, false),
        };
        let by_person = is_a_persons && !is_forced;
        (!game.is_over()).then_some(Awaited { player: game.next(), task, by_person })
    }

    fn carry_out(&mut self, action: Action) -> Result<Vec<News>, Refused> {
        let player = self.state.game.next();
        let by_person = self.is_a_persons(player);
        let progress = Progress { state: &mut self.state, store: self.store.as_ref(), by_person };
        let game = &mut progress.state.game;
        Ok(match action {
            Action::Roll => match game.throw()? {
                (face, None) => progress.set_off(face),
                (first, Some(second)) => vec![News::RolledTwo { player, dice: [first, second] }],
            },
            Action::Enter(face) => progress.set_off(face),
            Action::EnterTwo(dice) => {
                game.offer(dice);
                vec![News::RolledTwo { player, dice }]
            }
            Action::Choose(face) => {
                game.check_offered(face)?;
                progress.set_off(face)
            }
            Action::Step if by_person => progress.step(),
            Action::Step => progress.finish(),
            Action::Answer(choice) => progress.answer(choice).ok_or(Refused::NoSuchAnswer)?,
            Action::PlayOn => play_on(game)?,
        })
    }

    fn perform(&mut self, action: Action) -> Result<Vec<Event>, Refused> {
        let settled = self.state.game.finishers().len();
        let mut news = self.carry_out(action)?;
        let game = &mut self.state.game;
        let missed = match news.last() {
            Some(News::Moved(made)) => made.missed.clone(),
            _ => Vec::new(),
        };
        let places = game.finishers().into_iter().zip(1..).skip(settled);
        news.extend(places.map(|(player, place)| match place {
            1 => News::Won { player, seed: game.seed() },
            _ => News::Finished { player, place },
        }));
        news.extend(missed.into_iter().map(|player| News::Missed { player }));
        if self.state.play_on {
            news.extend(play_on(game).unwrap_or_default());
        }
        self.save();
        Ok(self.tell(news))
    }

    /// A win goes to the history.
    fn save(&mut self) {
        self.is_saved = self.store.as_ref().is_some_and(|store| store.save_game(&mut self.state));
    }

    /// `Awaiting` or `Over`.
    pub(super) fn outlook(&self) -> News {
        let SavedGame { game, quiz, .. } = &self.state;
        let over = || News::Over { seed: game.seed(), replies: quiz.replies.clone() };
        self.awaited().map_or_else(over, News::Awaiting)
    }

    /// Numbers `news`, and follows it with where that leaves the game.
    pub(super) fn tell(&mut self, mut news: Vec<News>) -> Vec<Event> {
        news.push(self.outlook());
        let number = |news| {
            self.told += 1;
            Event { number: self.told, news }
        };
        news.into_iter().map(number).collect()
    }
}

fn play_on(game: &mut Game) -> Result<Vec<News>, Refusal> {
    let missed = game.missed_by_playing_on().into_iter().map(|player| News::Missed { player });
    game.play_on()?;
    Ok([News::PlayingOn].into_iter().chain(missed).collect())
}
