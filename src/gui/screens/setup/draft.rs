//! The game that Setup is putting together.

use bevy::prelude::*;

use super::seating::{Other, Seating};
use crate::gui::board::BoardArt;
use crate::gui::engine::Prefs;
use crate::gui::game::NextGame;
use crate::gui::state::{GameState, Stage};
use crate::rules::{
    Counter, Finish, Jumps, Level, MAX_SEATS, Mode, NameError, QuestionSet, Rules, Seat,
    computers_at, fill_seats_at,
};
use crate::session::GamePlan;
use crate::store::{BoardSource, NamedBoard, QuestionFile, SeatSettings, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    let put_aside = |mut draft: ResMut<Draft>| draft.is_wanted = false;
    app.add_systems(OnEnter(GameState::Setup), show_next_shuffle)
        .add_systems(OnExit(GameState::Setup), put_aside)
        .add_systems(Update, remember.in_set(Stage::Show).run_if(resource_changed::<Draft>));
}

#[derive(Resource)]
pub(crate) struct Draft {
    pub seats: Vec<SeatSettings>,
    /// Seats taken away by choosing fewer players, kept in case that was a slip.
    spare_seats: Vec<SeatSettings>,
    /// How well every computer chooses its die.
    pub level: Level,
    pub mode: Mode,
    pub rules: Rules,
    pub real_die: bool,
    /// It is kept while nobody is asked from it, to be chosen again.
    pub question_file: Option<QuestionFile>,
    /// The family's own choices of the two rules that a board suggests. They outlast a change of board.
    own_finish: Option<Finish>,
    own_jumps: Option<Jumps>,
    /// The very board that will be played.
    pub board: BoardArt,
    /// Whether somebody has worked on it, and so wants it rather than an unfinished game.
    pub is_wanted: bool,
    pub room: Option<Seating>,
}

impl Draft {
    pub fn remembered(settings: &Settings, store: &Store, next: &mut NextGame) -> Self {
        let board = settings.board.as_ref().and_then(|source| match source {
            BoardSource::BuiltIn(id) => store.find_board(id.as_ref()).ok(),
            BoardSource::File(path) => {
                store.find_board(path).inspect_err(|why| store.notify(why.into())).ok()
            }
            BoardSource::Shuffle | BoardSource::Made => None,
        });
        let level = settings.seats.iter().find_map(|seat| seat.computer);
        let is_in_use = settings.seats.iter().any(|seat| seat.questions == Some(QuestionSet::Own));
        let refreshed =
            |file: QuestionFile| if is_in_use { store.refreshed_questions(&file) } else { file };
        Self {
            seats: settings.seats.clone(),
            spare_seats: Vec::new(),
            level: level.unwrap_or(settings.opponent),
            mode: settings.mode,
            rules: settings.rules,
            real_die: settings.real_die,
            question_file: settings.question_file.clone().map(refreshed),
            own_finish: None,
            own_jumps: None,
            board: BoardArt::new(board.unwrap_or_else(|| next.board(settings.mode))),
            is_wanted: false,
            room: None,
        }
    }

    /// Takes a board and leaves the rules alone, as the flags do.
    pub fn show(&mut self, board: NamedBoard) {
        (self.board, self.is_wanted) = (BoardArt::new(board), true);
    }

    /// Takes a board, and its rules wherever the family has not chosen its own.
    pub fn choose_board(&mut self, board: NamedBoard) {
        let own_choices = self.own_choices();
        self.rules = self.rules_on(&board);
        (self.own_finish, self.own_jumps) = own_choices;
        self.mode = mode_of(&board);
        self.show(board);
    }

    /// What the rules would be, were this board chosen.
    pub fn rules_on(&self, board: &NamedBoard) -> Rules {
        let ((finish, jumps), usual) = (self.own_choices(), usual_rules(mode_of(board), board));
        Rules {
            finish: finish.unwrap_or(usual.finish),
            jumps: jumps.unwrap_or(usual.jumps),
            ..self.rules
        }
    }

    pub fn usual_rules(&self) -> Rules {
        usual_rules(self.mode, self.board.named())
    }

    fn own_choices(&self) -> (Option<Finish>, Option<Jumps>) {
        let (now, usual) = (self.rules, self.usual_rules());
        (
            own_choice(now.finish, usual.finish, self.own_finish),
            own_choice(now.jumps, usual.jumps, self.own_jumps),
        )
    }

    /// A lone player has the computer to play with.
    pub fn seat_count(&self) -> usize {
        self.rows().max(2)
    }

    /// The players here, and those of a room's other devices.
    pub fn rows(&self) -> usize {
        self.seats_here() + self.others().count()
    }

    /// How many of its seats are to be played.
    pub fn seats_here(&self) -> usize {
        let room = self.room.as_ref();
        let most = room.map_or(MAX_SEATS, |it| if it.only_watches { 0 } else { it.free_seats() });
        self.seats.len().min(most)
    }

    pub fn others(&self) -> impl Iterator<Item = &Other> {
        self.room.iter().flat_map(Seating::others)
    }

    pub fn seat(&mut self, seats: &[Seat]) {
        let settings = |seat: &Seat| SeatSettings {
            name: seat.name().to_owned(),
            counter: seat.counter(),
            computer: seat.level(),
            moving: seat.moving(),
            questions: seat.questions(),
        };
        self.seats = seats.iter().map(settings).collect();
    }

    pub fn set_seat_count(&mut self, count: usize) {
        while self.seats.len() > count {
            self.spare_seats.extend(self.seats.pop());
        }
        while self.seats.len() < count {
            let questions = self.questions_for_all().flatten();
            let unnamed = SeatSettings { questions, ..SeatSettings::person(Counter::Fox) };
            let seat = self.spare_seats.pop().unwrap_or(unnamed);
            let here = self.seats.iter().map(|other| other.counter);
            let taken = Vec::from_iter(here.chain(self.others().map(|it| it.seat.counter())));
            self.seats.push(SeatSettings { counter: seat.counter.or_free(&taken), ..seat });
        }
    }

    pub fn people(&self) -> impl Iterator<Item = (usize, &SeatSettings)> {
        self.seats.iter().enumerate().filter(|(_, seat)| seat.computer.is_none())
    }

    pub fn has_questions(&self) -> bool {
        self.people().any(|(_, seat)| seat.questions.is_some())
    }

    /// What every person is asked, if that is the same for all.
    pub fn questions_for_all(&self) -> Option<Option<QuestionSet>> {
        let mut sets = self.people().map(|(_, seat)| seat.questions);
        let first = sets.next().unwrap_or(self.seats.first()?.questions);
        sets.all(|set| set == first).then_some(first)
    }

    pub fn ask_everybody(&mut self, set: Option<QuestionSet>) {
        self.seats.iter_mut().chain(&mut self.spare_seats).for_each(|seat| seat.questions = set);
    }

    /// Whoever here had that counter gets this seat's in exchange. Another device's is not to be had.
    pub fn give_counter(&mut self, seat: usize, counter: Counter) {
        let Some(old) = self.seats.get(seat).map(|seat| seat.counter) else { return };
        if self.others().any(|it| it.seat.counter() == counter) {
            return;
        }
        let holders = self.seats.iter_mut().filter(|other| other.counter == counter);
        holders.for_each(|other| other.counter = old);
        self.seats[seat].counter = counter;
    }

    /// Everybody who will play, with a computer for a lone player.
    pub fn players(&self) -> Result<Vec<Seat>, NameError> {
        let Seating { before, after, .. } = self.room.clone().unwrap_or_default();
        let [before, after] = [before, after].map(|it| it.into_iter().map(|other| other.seat));
        Ok(fill_seats_at(before.chain(self.own_players()?).chain(after).collect(), self.level))
    }

    pub fn own_players(&self) -> Result<Vec<Seat>, NameError> {
        let seats = self.seats.iter().take(self.seats_here()).map(|seat| {
            let named = if seat.computer.is_some() { Seat::computer } else { Seat::person };
            let is_to_be_had = |&set: &_| set != QuestionSet::Own || self.question_file.is_some();
            let named = named(&seat.name)?.with_counter(seat.counter).with_moving(seat.moving);
            Ok(named.with_questions(seat.questions.filter(is_to_be_had)))
        });
        Ok(computers_at(seats.collect::<Result<_, _>>()?, self.level))
    }

    pub fn plan(&self, seats: Vec<Seat>) -> GamePlan {
        let is_in_use = seats.iter().any(|seat| seat.questions() == Some(QuestionSet::Own));
        let question_file = self.question_file.clone().filter(|_| is_in_use);
        let plan = GamePlan::new(self.mode, self.board.named().clone(), self.rules, seats);
        GamePlan { real_die: self.real_die, question_file, ..plan }
    }

    /// Without what a room has made of them.
    pub(super) fn seats_outside(&self) -> Vec<SeatSettings> {
        self.room.as_ref().map_or_else(|| self.seats.clone(), |it| it.seats_outside(&self.seats))
    }

    pub(super) fn leave_room(&mut self) {
        (self.seats, self.room) = (self.seats_outside(), None);
        self.spare_seats.clear();
    }

    fn applied_to(&self, settings: &Settings) -> Settings {
        let at_level = |seat: &SeatSettings| SeatSettings {
            computer: seat.computer.map(|_| self.level),
            ..seat.clone()
        };
        Settings {
            seats: self.seats_outside().iter().map(at_level).collect(),
            opponent: self.level,
            mode: self.mode,
            rules: self.rules,
            real_die: self.real_die,
            question_file: self.question_file.clone(),
            board: Some(self.board.named().source.clone()),
            ..settings.clone()
        }
    }
}

/// A choice that was made for one board may be the usual thing on another.
fn own_choice<T: Copy + PartialEq>(now: T, usual: T, chosen_before: Option<T>) -> Option<T> {
    (now != usual || chosen_before == Some(now)).then_some(now)
}

fn mode_of(board: &NamedBoard) -> Mode {
    if board.is_shuffled() { Mode::Shuffle } else { Mode::Classic }
}

fn usual_rules(mode: Mode, board: &NamedBoard) -> Rules {
    Rules { finish: board.suggested_finish().unwrap_or(mode.rules().finish), ..mode.rules() }
}

fn show_next_shuffle(mut draft: ResMut<Draft>, mut next: ResMut<NextGame>) {
    let board = next.board_like(draft.board.named());
    if board != *draft.board.named() {
        draft.board = BoardArt::new(board);
    }
}

/// What the flags filled in is remembered only once the player changes something.
fn remember(
    mut draft: ResMut<Draft>,
    mut prefs: ResMut<Prefs>,
    mut last_seen: Local<Option<Settings>>,
) {
    let now = draft.applied_to(&Settings::default());
    if last_seen.replace(now.clone()).is_some_and(|before| before != now) {
        prefs.0 = draft.applied_to(&prefs);
        draft.is_wanted = true;
    }
}
