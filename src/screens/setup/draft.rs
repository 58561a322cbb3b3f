//! The game that Setup is putting together: its board and rules, and what is remembered of it.

use rules::{Ask, Day, Level, Mode, QuestionSet, Rules};
use session::GameSetup;
use store::{BoardSource, QuestionFile, SeatSettings, Settings};

use text::HouseRule;

use super::draft_seat::DraftSeat;
use super::seating::Seating;
use crate::board::BoardArt;
use crate::game::NextGame;
use crate::prelude::*;

/// The rules that a board suggests.
const SUGGESTED: [HouseRule; 4] =
    [HouseRule::Team, HouseRule::Finish, HouseRule::Die, HouseRule::Jumps];

pub(super) fn plugin(app: &mut App) {
    let put_aside = |mut draft: ResMut<Draft>| draft.is_wanted = false;
    app.add_systems(OnEnter(GameState::Setup), show_next_shuffle)
        .add_systems(OnExit(GameState::Setup), put_aside)
        .add_systems(
            Update,
            (suggest_voice, remember).chain().in_set(Stage::Show).run_if(resource_changed::<Draft>),
        );
}

#[derive(Resource)]
pub(crate) struct Draft {
    pub seats: Vec<DraftSeat>,
    /// Seats taken away by choosing fewer players, kept in case that was a slip.
    pub(super) spare_seats: Vec<DraftSeat>,
    /// How well every computer chooses its die.
    pub level: Level,
    pub mode: Mode,
    /// As they were chosen. Some may have to give way to others: see [`Self::rules_in_force`].
    pub rules: Rules,
    /// Whether the board was chosen as Bedtime, which suggests a team game.
    pub is_bedtime: bool,
    pub real_die: bool,
    /// Whether those who would watch their counters hop them, as the smallest boards suggest.
    pub hop_by_hand: bool,
    pub ask: Ask,
    /// The player's own questions. Kept while nobody is asked from them, to be chosen again.
    pub question_file: Option<QuestionFile>,
    /// The family's own choices of the rules that a board suggests. They outlast a change of board.
    own_choices: [Option<usize>; SUGGESTED.len()],
    /// The very board that will be played.
    pub board: BoardArt,
    /// Whether somebody has changed the draft, and so wants it rather than an unfinished game.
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
        let is_in_use = settings.seats.iter().any(|seat| seat.questions == Some(QuestionSet::OWN));
        let refreshed =
            |file: QuestionFile| if is_in_use { store.refreshed_questions(&file) } else { file };
        Self {
            seats: settings.seats.iter().cloned().map(DraftSeat::from).collect(),
            spare_seats: Vec::new(),
            level: level.unwrap_or(settings.opponent),
            mode: settings.mode,
            rules: settings.rules,
            real_die: settings.real_die,
            ask: settings.ask,
            question_file: settings.question_file.clone().map(refreshed),
            hop_by_hand: settings.hop_by_hand,
            is_bedtime: settings.rules.team.is_some() && board == Some(NamedBoard::bedtime()),
            own_choices: default(),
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
        self.choose_game(board, false);
    }

    /// [`Self::choose_board`] or, with `is_bedtime`, the same as a team game.
    pub fn choose_game(&mut self, board: NamedBoard, is_bedtime: bool) {
        (self.rules, self.own_choices) = (self.chosen_for(&board, is_bedtime), self.own_choices());
        (self.mode, self.is_bedtime) = (mode_of(&board), is_bedtime);
        self.hop_by_hand = board.board.is_for_first_steps();
        self.show(board);
    }

    /// The rules that a game would be played by.
    pub fn rules_in_force(&self) -> Rules {
        self.rules.reconciled()
    }

    /// What [`Self::rules_in_force`] would be, were this game chosen.
    pub fn rules_on(&self, board: &NamedBoard, is_bedtime: bool) -> Rules {
        self.chosen_for(board, is_bedtime).reconciled()
    }

    fn chosen_for(&self, board: &NamedBoard, is_bedtime: bool) -> Rules {
        let usual = usual_rules(mode_of(board), board, is_bedtime);
        let choose = |rules, (rule, own): (HouseRule, Option<usize>)| {
            rule.with(rules, own.unwrap_or(rule.chosen(&usual)))
        };
        let rules = SUGGESTED.into_iter().zip(self.own_choices()).fold(self.rules, choose);
        Rules { team: rules.team.or(usual.team), ..rules }
    }

    pub fn usual_rules(&self) -> Rules {
        usual_rules(self.mode, self.board.named(), self.is_bedtime)
    }

    /// Which of the suggested rules the family has chosen. One board's choice may be usual on another.
    fn own_choices(&self) -> [Option<usize>; SUGGESTED.len()] {
        std::array::from_fn(|index| {
            let [now, usual] =
                [self.rules, self.usual_rules()].map(|it| SUGGESTED[index].chosen(&it));
            (now != usual || self.own_choices[index] == Some(now)).then_some(now)
        })
    }

    pub fn setup(&self, next: &NextGame) -> GameSetup {
        let is_in_use = self.people().any(|(_, seat)| seat.questions == Some(QuestionSet::OWN));
        let question_file = self.question_file.clone().filter(|_| is_in_use);
        let is_to_be_had = |&set: &_| set != QuestionSet::OWN || question_file.is_some();
        GameSetup {
            mode: self.mode,
            rules: self.rules_in_force(),
            hop_by_hand: self.hop_by_hand,
            board: Some(self.board.named().clone()),
            play_on: next.plays_on,
            real_die: self.real_die,
            questions: self.questions_for_all().flatten().filter(is_to_be_had),
            ask: self.ask,
            question_file,
            ..default()
        }
    }

    fn applied_to(&self, settings: &Settings) -> Settings {
        let at_level = |seat: &DraftSeat| SeatSettings {
            computer: seat.computer.map(|_| self.level),
            wearing: None,
            ..seat.settings.clone()
        };
        Settings {
            seats: self.seats.iter().map(at_level).collect(),
            opponent: self.level,
            mode: self.mode,
            rules: self.rules,
            real_die: self.real_die,
            hop_by_hand: self.hop_by_hand,
            ask: self.ask,
            question_file: self.question_file.clone(),
            board: Some(self.board.named().source.clone()),
            ..settings.clone()
        }
    }
}

fn mode_of(board: &NamedBoard) -> Mode {
    if board.is_shuffled() { Mode::Shuffle } else { Mode::Classic }
}

fn usual_rules(mode: Mode, board: &NamedBoard, is_bedtime: bool) -> Rules {
    Rules { team: is_bedtime.then_some(Day::Usual), ..board.suggested_rules(mode.rules()) }
}

/// Turns the voice on as a board for the smallest is chosen, and off again as another is.
fn suggest_voice(
    draft: Res<Draft>,
    mut prefs: ResMut<Prefs>,
    mut was_small: Local<Option<bool>>,
    mut is_suggested: Local<bool>,
) {
    let is_small = draft.board.board().is_for_first_steps();
    match (was_small.replace(is_small), is_small) {
        (Some(false), true) => *is_suggested = !std::mem::replace(&mut prefs.voice, true),
        (Some(true), false) if *is_suggested => prefs.voice = false,
        _ => {}
    }
}

fn show_next_shuffle(mut draft: ResMut<Draft>, mut next: ResMut<NextGame>) {
    let board = next.board_like(draft.board.named());
    if board != *draft.board.named() {
        draft.board = BoardArt::new(board);
    }
}

/// Saves the draft in the settings, but not what flags filled in until the player changes a thing.
fn remember(
    mut draft: ResMut<Draft>,
    mut prefs: ResMut<Prefs>,
    state: Res<State<GameState>>,
    mut last_seen: Local<Option<Settings>>,
) {
    let now = draft.applied_to(&Settings::default());
    if last_seen.replace(now.clone()).is_some_and(|before| before != now) {
        prefs.0 = draft.applied_to(&prefs);
        draft.is_wanted |= *state == GameState::Setup;
    }
}
