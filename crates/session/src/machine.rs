//! A game being played: who may act, and what the computers do.

use rules::{Ending, Face, Game, MAX_SEATS, QuestionSet, Refusal, Rules, Wishes};
use store::SavedGame;

use super::adviser::Adviser;
use super::event::{Awaited, Event, News, Task};
use super::progress::{Progress, task_underway};
use super::replica::Replica;
use super::request::{Action, Refused, Request};

/// The state machine that runs one game: it takes requests and returns events.
#[derive(Debug)]
pub struct Session {
    /// All that must be stored for the game to go on.
    pub state: SavedGame,
    /// People's seats that the session plays for now, as it does the computers'.
    pub(crate) stood_in_for: Vec<usize>,
    /// The questions that each seat's device wants for it. They are never stored.
    pub wishes: [Wishes; MAX_SEATS],
    /// Whether the question file has turned out to have nothing to ask, as when it is lost.
    lacks_own_questions: bool,
    adviser: Adviser,
    /// The number of the latest event.
    pub(crate) last_number: u64,
    /// The number of the last event before this session's.
    began_after: u64,
}

impl Session {
    /// A session for `state`, whose next event is numbered `last_number + 1`.
    pub fn new(state: SavedGame, last_number: u64, stood_in_for: Vec<usize>) -> Self {
        Self {
            state,
            stood_in_for,
            wishes: Default::default(),
            lacks_own_questions: false,
            adviser: Adviser::default(),
            last_number,
            began_after: last_number,
        }
    }

    /// The first events for a front end: the game as it stands, and who is awaited.
    pub fn open(&mut self) -> Vec<Event> {
        self.tell(self.opening())
    }

    pub(crate) fn opening(&self) -> Vec<News> {
        let game = &self.state.game;
        let has_people = (0..game.seats().len()).any(|seat| self.is_a_persons(seat));
        let started = News::Started { game: Box::new(Replica::of(game)), has_people };
        [started].into_iter().chain(self.open_question()).collect()
    }

    /// The question that awaits an answer, if a person is playing the seat.
    pub(crate) fn open_question(&self) -> Option<News> {
        let player = self.state.game.next();
        let open = self.state.quiz.open.as_ref().filter(|_| self.is_a_persons(player))?;
        Some(News::Asked { player, question: open.question.clone() })
    }

    /// Does what a person asks, if it is theirs to do.
    pub fn act(&mut self, request: Request) -> Result<Vec<Event>, Refused> {
        // Ending a game does not depend on how it stands, only on its being the same game.
        let is_to_end = request.action == Action::End;
        let is_of_this_game = (self.began_after + 1..self.last_number).contains(&request.seen);
        if request.seen != self.last_number && !(is_to_end && is_of_this_game) {
            return Err(Refused::Behind);
        }
        let may_act = match self.awaited() {
            _ if request.action == Action::PlayOn => request.seat < self.state.game.seats().len(),
            Some(Awaited { player, by_person, .. }) => {
                is_to_end || (by_person && player == request.seat)
            }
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
    ///
    /// `advice` is which of two dice to take, if the caller has had that worked out elsewhere.
    pub fn advance(&mut self, advice: Option<Face>) -> Vec<Event> {
        if self.awaited().is_some_and(|awaited| awaited.task == Task::Ask) {
            let asked = self.progress().ask();
            self.lacks_own_questions |= asked.is_none();
            return self.tell(Vec::from_iter(asked));
        }
        let game = &self.state.game;
        let action = match game.choice() {
            _ if self.awaited().is_none_or(|awaited| awaited.by_person) => return Vec::new(),
            _ if game.underway().is_some() => Action::Step,
            None => game.best_counter().map_or(Action::Roll, Action::ChooseCounter),
            Some([first, second]) if first == second => Action::Choose(first),
            Some(_) => {
                Action::Choose(advice.unwrap_or_else(|| self.adviser.oracle(game).choose(game)))
            }
        };
        self.perform(action).unwrap_or_default()
    }

    fn is_a_persons(&self, seat: usize) -> bool {
        !self.state.game.seats()[seat].is_computer() && !self.stood_in_for.contains(&seat)
    }

    /// Whether `action` suits `task`. A roll in place of a choice, and the like, passes here
    /// because the rules refuse it with a better reason.
    fn is_for(&self, task: Task, action: Action) -> bool {
        let Rules { pick, die, .. } = *self.state.game.rules();
        match action {
            Action::Roll | Action::Choose(_) => matches!(task, Task::Roll | Task::Choose),
            Action::Enter(face) => task == Task::Enter && !pick && die.shows(face),
            Action::EnterTwo(dice) => {
                task == Task::Enter && pick && dice.iter().all(|&face| die.shows(face))
            }
            Action::ChooseCounter(_) => task == Task::ChooseCounter,
            Action::Step => matches!(task, Task::Hop | Task::Point),
            Action::Answer(_) => task == Task::Answer,
            Action::PlayOn | Action::End => true,
        }
    }

    /// Who must do what next, or `None` once the game is over.
    fn awaited(&self) -> Option<Awaited> {
        let game = &self.state.game;
        let is_a_persons = self.is_a_persons(game.next());
        let is_own = game.seats()[game.next()].questions() == Some(QuestionSet::OWN);
        let is_due =
            is_a_persons && game.is_question_due() && !(is_own && self.lacks_own_questions);
        let (task, is_forced) = match (task_underway(game), game.choice()) {
            (Some(task), _) => (task, false),
            _ if is_due && self.state.quiz.open.is_some() => (Task::Answer, false),
            _ if is_due => (Task::Ask, true),
            (_, Some([first, second])) => (Task::Choose, first == second),
            _ if game.roll_to_give().is_some() => (Task::ChooseCounter, false),
            _ if is_a_persons && game.has_real_die() => (Task::Enter, false),
            _ => (Task::Roll, false),
        };
        let by_person = is_a_persons && !is_forced;
        (!game.is_over()).then_some(Awaited { player: game.next(), task, by_person })
    }

    fn progress(&mut self) -> Progress<'_> {
        let player = self.state.game.next();
        let by_person = self.is_a_persons(player);
        Progress { state: &mut self.state, by_person, wishes: &self.wishes[player] }
    }

    fn carry_out(&mut self, action: Action) -> Result<Vec<News>, Refused> {
        let progress = self.progress();
        let (player, by_person) = (progress.state.game.next(), progress.by_person);
        // A computer that stands in leaves the question unanswered.
        progress.state.quiz.open.take_if(|_| !by_person);
        let game = &mut progress.state.game;
        Ok(match action {
            Action::Roll => match game.throw()? {
                (face, None) => progress.take_roll(face),
                (first, Some(second)) => vec![News::RolledTwo { player, dice: [first, second] }],
            },
            Action::Enter(face) => progress.take_roll(face),
            Action::EnterTwo(dice) => {
                game.offer(dice);
                vec![News::RolledTwo { player, dice }]
            }
            Action::Choose(face) => {
                game.check_offered(face)?;
                progress.set_off(face)
            }
            Action::ChooseCounter(counter) => {
                let face = game.choose_counter(counter)?;
                [vec![News::ChoseCounter { counter }], progress.set_off(face)].concat()
            }
            Action::Step if by_person => progress.step(),
            Action::Step => progress.finish(),
            Action::Answer(choice) => progress.answer(choice).ok_or(Refused::NoSuchAnswer)?,
            Action::PlayOn => play_on(game)?,
            Action::End => {
                game.end()?;
                progress.state.quiz.open = None;
                vec![News::Ended]
            }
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
        if let Some(ending @ (Ending::TeamHome | Ending::Nightfall)) = game.ending() {
            news.push(News::DayEnded { home: ending == Ending::TeamHome });
        }
        if self.state.play_on {
            news.extend(play_on(game).unwrap_or_default());
        }
        Ok(self.tell(news))
    }

    /// The news that ends every run of events: `Awaiting` or `Over`.
    pub(crate) fn closing_news(&self) -> News {
        let SavedGame { game, quiz, .. } = &self.state;
        let over = || News::Over { seed: game.seed(), replies: quiz.replies.clone() };
        self.awaited().map_or_else(over, News::Awaiting)
    }

    /// Numbers `news`, and follows it with where that leaves the game.
    pub(crate) fn tell(&mut self, mut news: Vec<News>) -> Vec<Event> {
        news.push(self.closing_news());
        let number = |news| {
            self.last_number += 1;
            Event { number: self.last_number, news }
        };
        news.into_iter().map(number).collect()
    }
}

fn play_on(game: &mut Game) -> Result<Vec<News>, Refusal> {
    let missed = game.missed_by_playing_on().into_iter().map(|player| News::Missed { player });
    game.play_on()?;
    Ok([News::PlayingOn].into_iter().chain(missed).collect())
}
