//! A game in progress: whose roll it is, and what each roll did.

use serde::{Deserialize, Serialize};

use super::step::{EVERY_JUMP, step_within};
use super::team::cost_of_a_roll;
use super::{
    Board, Cell, Clash, DayLength, Dice, Face, MAX_SEATS, Motion, Move, Refusal, Rolled, Rules,
    STARS_FOR_A_CHARM, Seat, Special, Stars, Team, Underway, Unplayable, fill_seats, roll_dice,
};

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    /// No players, or too many.
    Seats(usize),
    /// The rules do not go together.
    Clash(Clash),
    /// The board does not work under these rules.
    Unplayable(Unplayable),
    /// A stored game is in a state that play could not have reached.
    Impossible(Contradiction),
}

impl From<Unplayable> for GameError {
    fn from(fault: Unplayable) -> Self {
        Self::Unplayable(fault)
    }
}

/// Which part of a stored game is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    Positions,
    /// Whose turn it is, who is to miss one, or how far it has come.
    Turn,
    PastMoves,
}

/// A game's whole state as plain data. Rooms store and send it, so its dice are not serialised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameParts {
    pub board: Board,
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub positions: Vec<Cell>,
    pub next: usize,
    /// Sixes so far this turn, counted only under `three-home`.
    pub sixes: u8,
    /// The players who have a turn to miss.
    pub owing: Vec<usize>,
    pub choice: Option<[Face; 2]>,
    #[serde(skip, default = "Dice::unknown")]
    pub dice: Dice,
    pub moves: Vec<Move>,
    pub playing_on: bool,
    /// Whether people roll a die of their own, and enter what it shows.
    pub real_die: bool,
    pub underway: Option<Underway>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<Stars>,
    /// Whether it was ended early.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ended: bool,
}

/// A game, from its first roll to its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) GameParts);

impl Game {
    /// Starts a game with every counter on 0.
    ///
    /// One player alone gets a computer opponent. Empty and equal names, and equal counters, are
    /// replaced so that every seat can be told apart.
    pub fn new(
        board: Board,
        rules: Rules,
        seats: Vec<Seat>,
        dice: Dice,
    ) -> Result<Self, GameError> {
        Self::with_day(board, rules, seats, dice, None)
    }

    /// [`Self::new`], where a team's [`DayLength`] may have been worked out already.
    pub fn with_day(
        board: Board,
        rules: Rules,
        seats: Vec<Seat>,
        dice: Dice,
        day: Option<u32>,
    ) -> Result<Self, GameError> {
        if !(1..=MAX_SEATS).contains(&seats.len()) {
            return Err(GameError::Seats(seats.len()));
        }
        let seats = fill_seats(seats);
        let positions = vec![0; seats.len()];
        let day = day.or_else(|| Some(DayLength::of(&board, &rules, seats.len())?.rolls));
        Self::from_parts(GameParts {
            board,
            rules,
            seats,
            positions,
            next: 0,
            sixes: 0,
            owing: Vec::new(),
            choice: None,
            dice,
            moves: Vec::new(),
            playing_on: false,
            real_die: false,
            underway: None,
            team: rules.team.and(day).map(Team::new),
            stars: None,
            ended: false,
        })
    }

    pub fn from_parts(parts: GameParts) -> Result<Self, GameError> {
        let seats = parts.seats.len();
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(GameError::Seats(seats));
        }
        parts.rules.clash().map_or(Ok(()), |clash| Err(GameError::Clash(clash)))?;
        parts.board.check_playable(&parts.rules)?;
        if parts.seats.iter().any(|seat| seat.questions().is_some()) {
            parts.board.check_playable_with_questions(&parts.rules)?;
        }
        let on_board = |cell: &Cell| *cell <= parts.board.cells();
        let all_placed = |cells: &[Cell]| cells.len() == seats && cells.iter().all(on_board);
        let is_sound = |past: &Move| {
            let jump_ends = past.jumps.iter().flat_map(|jump| [&jump.from, &jump.to]);
            let others = past.bumped.iter().chain(&past.missed).chain(&past.next);
            all_placed(&past.positions)
                && others.chain([&past.player, &past.mover()]).all(|&who| who < seats)
                && past.walk.iter().chain(jump_ends).chain([&past.from, &past.to]).all(on_board)
        };
        let require = |holds: bool, fault| holds.then_some(()).ok_or(GameError::Impossible(fault));
        let can_finish = |&cell: &Cell| parts.board.stuck_cells(&parts.rules, [cell]).is_empty();
        require(all_placed(&parts.positions), Contradiction::Positions)?;
        require(parts.positions.iter().all(can_finish), Contradiction::Positions)?;
        require(parts.next < seats, Contradiction::Turn)?;
        require(parts.sixes <= 2, Contradiction::Turn)?;
        let mut stars = parts.stars.iter().flat_map(|stars| stars.earned);
        require(stars.all(|earned| earned <= STARS_FOR_A_CHARM), Contradiction::Turn)?;
        let is_caught = |&who: &usize| {
            let special = parts.positions.get(who).and_then(|&at| parts.board.special_on(at));
            special == Some(Special::MissTurn) && who != parts.next
        };
        require(parts.owing.iter().all(is_caught), Contradiction::Turn)?;
        let can_be_rolled = |dice: [Face; 2]| dice.iter().all(|&it| parts.rules.die.shows(it));
        let choice = parts.choice.is_none_or(|dice| parts.rules.pick && can_be_rolled(dice));
        require(choice, Contradiction::Turn)?;
        require(parts.moves.iter().all(is_sound), Contradiction::PastMoves)?;
        let game = Self(parts);
        require(game.winner().is_some() || !game.0.playing_on, Contradiction::Turn)?;
        require(game.is_team_sound(), Contradiction::Turn)?;
        require(game.is_over() || !game.is_home(game.mover()), Contradiction::Turn)?;
        require(game.0.underway.is_none_or(|it| game.allows(it)), Contradiction::Turn)?;
        Ok(game)
    }

    pub(crate) fn allows(&self, Underway { face, steps, jumps }: Underway) -> bool {
        let whole = self.preview(face);
        let has_walked = steps == whole.walk.len();
        let is_on_its_way = steps <= whole.walk.len() && (jumps == 0 || has_walked);
        self.can_play(face) && is_on_its_way && jumps <= whole.jumps.len()
    }

    /// Whether the next move may be made with `face`: no choice is open, and any that was had it.
    pub fn can_play(&self, face: Face) -> bool {
        let is_offered = match (self.0.choice, self.0.team) {
            (Some(both), _) => both.contains(&face),
            (_, Some(Team { chosen: Some(_), rolled, .. })) => rolled == Some(face),
            _ => !self.0.rules.pick && !self.has_counters_to_choose(),
        };
        is_offered && self.0.rules.die.shows(face) && !self.is_over()
    }

    pub fn parts(&self) -> &GameParts {
        &self.0
    }

    pub fn with_dice(self, dice: Dice) -> Self {
        Self(GameParts { dice, ..self.0 })
    }

    pub fn use_real_die(&mut self) {
        self.0.real_die = true;
    }

    pub fn has_real_die(&self) -> bool {
        self.0.real_die
    }

    /// Whether anybody has rolled or answered.
    pub fn has_begun(&self) -> bool {
        !self.0.moves.is_empty() || self.has_rolled() || self.has_answered_this_turn()
    }

    /// Whether there is a roll whose move has yet to be made or finished.
    pub(crate) fn has_rolled(&self) -> bool {
        self.0.choice.is_some() || self.roll_to_give().is_some() || self.0.underway.is_some()
    }

    /// The board being played.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The players, in turn order.
    pub fn seats(&self) -> &[Seat] {
        &self.0.seats
    }

    /// Every player's position, in turn order.
    pub fn positions(&self) -> &[Cell] {
        &self.0.positions
    }

    /// Whose roll it is; once the game is over, who rolled last.
    pub fn next(&self) -> usize {
        self.0.next
    }

    /// The two dice that wait for [`Self::choose`], if any.
    pub fn choice(&self) -> Option<[Face; 2]> {
        self.0.choice
    }

    /// The seed of the game's die.
    pub fn seed(&self) -> u64 {
        self.0.dice.seed
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.0.moves
    }

    /// Who finished first, if anybody has. A team game is no one player's.
    pub fn winner(&self) -> Option<usize> {
        self.arrivals().first().copied().filter(|_| self.0.team.is_none())
    }

    /// Whether there are no more rolls, unless [`Self::play_on`] is asked for.
    pub fn is_over(&self) -> bool {
        let is_night = self.0.team.is_some_and(|team| team.day_left == 0);
        self.0.ended || is_night || self.ends_with(self.arrivals().len())
    }

    /// Whether the game stops once this many are on the last cell.
    fn ends_with(&self, arrivals: usize) -> bool {
        let seats = self.0.seats.len();
        match (self.0.team, self.0.playing_on) {
            (Some(_), _) => arrivals == seats,
            // The last of three or four is fetched. The second of two gets home unaided.
            (None, true) => arrivals >= (seats - 1).max(2),
            (None, false) => arrivals >= 1,
        }
    }

    pub fn is_home(&self, player: usize) -> bool {
        self.0.positions[player] == self.0.board.cells()
    }

    /// The players on the last cell, in the order that they came.
    pub(crate) fn arrivals(&self) -> Vec<usize> {
        let mut home: Vec<usize> = (0..self.0.seats.len()).filter(|&it| self.is_home(it)).collect();
        home.sort_by_key(|&player| self.0.moves.iter().rposition(|made| made.mover() == player));
        home
    }

    /// Rolls for the player whose turn it is.
    pub fn roll(&mut self) -> Result<Rolled, Refusal> {
        Ok(match self.throw()? {
            (face, None) if self.offer_roll(face) => Rolled::ForTheTeam(face),
            (face, None) => Rolled::Moved(self.play(face)),
            (first, Some(second)) => Rolled::Choice([first, second]),
        })
    }

    /// Rolls the die, or offers two, and moves nobody.
    pub fn throw(&mut self) -> Result<(Face, Option<Face>), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.0.choice.is_some() || self.roll_to_give().is_some() {
            return Err(Refusal::ChoiceOpen);
        }
        let first = roll_dice(&mut self.0.dice, self.0.rules.die);
        let second = self.0.rules.pick.then(|| roll_dice(&mut self.0.dice, self.0.rules.die));
        self.0.choice = second.map(|second| [first, second]);
        Ok((first, second))
    }

    pub fn offer(&mut self, dice: [Face; 2]) {
        self.0.choice = Some(dice);
    }

    /// Moves by one of the two dice that were rolled.
    pub fn choose(&mut self, face: Face) -> Result<Move, Refusal> {
        self.check_offered(face)?;
        Ok(self.play(face))
    }

    pub fn check_offered(&self, face: Face) -> Result<(), Refusal> {
        let is_offered = self.0.choice.is_some_and(|both| both.contains(&face));
        is_offered.then_some(()).ok_or(Refusal::NotOffered(face))
    }

    /// The move that `face` would make for the player whose turn it is.
    pub fn preview(&self, face: Face) -> Move {
        self.preview_within(face, EVERY_JUMP)
    }

    /// [`Self::preview`], for a counter that takes at most `most_jumps` jumps.
    pub fn preview_within(&self, face: Face, most_jumps: usize) -> Move {
        self.preview_for(self.mover(), face, most_jumps)
    }

    pub(crate) fn preview_for(&self, mover: usize, face: Face, most_jumps: usize) -> Move {
        let GameParts { board, rules, next: player, sixes, team, .. } = &self.0;
        let (player, from) = (*player, self.0.positions[mover]);
        let mut jumps =
            step_within(board, rules, from, *sixes, face, EVERY_JUMP).jumps(board, rules);
        let charmed = jumps.position(|jump| !jump.is_ladder()).filter(|_| self.has_a_charm(player));
        let most_jumps = most_jumps.min(charmed.unwrap_or(EVERY_JUMP));
        let step = step_within(board, rules, from, *sixes, face, most_jumps);
        let mut positions = self.0.positions.clone();
        let bumped: Vec<usize> = (0..positions.len())
            .filter(|&other| other != mover && step.bumps(board, rules, positions[other]))
            .collect();
        for &other in &bumped {
            positions[other] = 0;
        }
        positions[mover] = step.to;
        let walk = match step.motion {
            Motion::Walked => (from + 1..=step.landed).collect(),
            Motion::Bounced => {
                (from + 1..=board.cells()).chain((step.landed..board.cells()).rev()).collect()
            }
            _ => Vec::new(),
        };
        let day_left = team.map(|it| it.day_left.saturating_sub(cost_of_a_roll(step.special)));
        let is_last = day_left == Some(0)
            || (step.to == board.cells() && self.ends_with(self.arrivals().len() + 1));
        let mut made = Move {
            player,
            counter: team.map(|_| mover),
            roll: face,
            dice: self.0.choice,
            from,
            motion: step.motion,
            walk,
            jumps: step.jumps(board, rules).take(most_jumps).collect(),
            charm: charmed.is_some(),
            to: step.to,
            bumped,
            special: step.special,
            missed: Vec::new(),
            positions,
            next: step.again.then_some(player),
            day_left,
        };
        if !step.again && !is_last {
            let (next, missed) =
                self.hand_on(player, &made.positions, &made.owing_after(&self.0.owing));
            (made.next, made.missed) = (Some(next), missed);
        }
        made
    }

    pub fn play(&mut self, face: Face) -> Move {
        self.play_within(face, EVERY_JUMP)
    }

    pub fn play_within(&mut self, face: Face, most_jumps: usize) -> Move {
        let made = self.preview_within(face, most_jumps);
        let game = &mut self.0;
        let jumps = made.jumps.len();
        let step = step_within(&game.board, &game.rules, made.from, game.sixes, face, jumps);
        if let Some(stars) = &mut game.stars {
            stars.is_answered = step.again;
            if made.charm {
                stars.earned[made.player] = 0;
            }
        }
        (game.sixes, game.owing) = (step.sixes, made.owing_after(&game.owing));
        game.positions.clone_from(&made.positions);
        game.next = made.next.unwrap_or(made.player);
        (game.choice, game.underway) = (None, None);
        let day = game.team.zip(made.day_left);
        game.team = day.map(|(team, day_left)| Team { day_left, ..Team::new(team.day) });
        game.moves.push(made.clone());
        made
    }
}
