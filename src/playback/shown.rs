//! The game as the players have seen it so far.

use net::MemberId;
use rules::{Day, Ending, Move, Question, Reply, WayOfMoving};
use serde::{Deserialize, Serialize};
use session::{Action, News, Replica, Request};

use super::counting::Counting;
use super::wait::Wait;
use crate::game::SendRequest;
use crate::prelude::*;

/// What the dice show before anybody has rolled, and what the small dice do.
const UNROLLED: [Face; 2] = [Face::ALL[4], Face::ALL[2]];
const SMALL_UNROLLED: [Face; 2] = [Face::ALL[2], Face::ALL[1]];

#[derive(Resource)]
pub(crate) struct Shown {
    pub board: NamedBoard,
    /// The game up to the last event that has been shown to its end.
    pub game: Replica,
    /// That event's number.
    pub seen: u64,
    pub turn: Turn,
    /// Whose turn it is, or who has won.
    pub player: usize,
    /// Whether the latest roll or choice that was asked for is a person's, at any screen.
    pub awaits_a_person: bool,
    /// Where the counters are, hop by hop.
    pub positions: Vec<Cell>,
    /// The player whose counter is between cells.
    pub acting: Option<usize>,
    pub dice: [Face; 2],
    /// The one of two dice that was not chosen.
    pub spurned_die: Option<usize>,
    /// While a real die is awaited, the faces that have been entered and not yet confirmed.
    pub entered: Option<Vec<Face>>,
    pub counting: Option<Counting>,
    pub asking: Option<Asking>,
    /// The jump being taken.
    pub jump: Option<Jump>,
    /// The player who last stopped on a square with words, and those words, until a person rolls.
    pub task: Option<(usize, Phrase)>,
    /// What has been said of the latest roll, in order.
    pub report: Vec<Remark>,
    /// The chances to win, if they are wanted and have been worked out.
    pub chances: Option<Chances>,
    /// The game's seed, known once the game is over.
    pub seed: Option<u64>,
    /// The answers, known once the game is over. A room's guest has only its own players'.
    pub replies: Vec<Reply>,
    pub wait: Option<Wait>,
    /// The seats that the computer plays in place of somebody who is away.
    pub stood_in_for: Vec<usize>,
    elsewhere: Vec<Option<MemberId>>,
}

/// The question on the screen.
#[derive(Clone, PartialEq)]
pub(crate) struct Asking {
    pub question: Question,
    /// What the answer decides, unless it is for a star.
    pub jump: Option<Jump>,
    pub reply: Option<Reply>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Remark(pub Phrase, pub Tone);

/// Each player's chance to win.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chances {
    pub win: Vec<f64>,
    pub are_exact: bool,
    pub after_moves: usize,
}

impl Shown {
    pub(super) fn new(board: NamedBoard, game: Replica, elsewhere: Vec<Option<MemberId>>) -> Self {
        let last_dice = game.moves().last().map(|made| made.dice.unwrap_or([made.roll; 2]));
        let rolled = game.underway().map(|it| it.face).or(game.roll_to_give());
        let unrolled = if game.rules().die.is_usual() { UNROLLED } else { SMALL_UNROLLED };
        Self {
            seen: 0,
            turn: Turn::Starting,
            player: game.next(),
            awaits_a_person: false,
            positions: game.positions_so_far(),
            acting: None,
            dice: game.choice().or(rolled.map(|face| [face; 2])).or(last_dice).unwrap_or(unrolled),
            spurned_die: game.choice().and_then(|both| spurned(both, rolled?)),
            entered: None,
            counting: None,
            asking: None,
            jump: None,
            task: game
                .moves()
                .last()
                .filter(|it| it.motion.walked() && rolled.is_none())
                .and_then(|made| Some((made.mover(), text::words_on(game.board(), made.to)?))),
            report: Vec::new(),
            chances: None,
            seed: None,
            replies: Vec::new(),
            wait: None,
            stood_in_for: Vec::new(),
            elsewhere,
            board,
            game,
        }
    }

    /// Keeps what a shown event holds besides its change to the game: a question, or the replies.
    pub(super) fn take_in(&mut self, news: &News) {
        match news {
            News::Asked { question, .. } => {
                let jump = self.game.jump_ahead();
                self.asking = Some(Asking { question: question.clone(), jump, reply: None });
            }
            News::Over { replies, .. } => self.replies.clone_from(replies),
            _ => {}
        }
    }

    /// The other device that a player is at.
    pub fn device_of(&self, player: usize) -> Option<MemberId> {
        self.elsewhere.get(player).copied().flatten()
    }

    pub fn is_a_rooms(&self) -> bool {
        !self.elsewhere.is_empty()
    }

    pub fn has_a_seat_here(&self) -> bool {
        !self.is_a_rooms() || self.elsewhere.contains(&None)
    }

    pub fn name(&self, player: usize) -> Phrase {
        text::shown_name(self.game.seats()[player].name())
    }

    pub fn counter(&self, player: usize) -> Counter {
        self.game.seats()[player].counter()
    }

    pub fn outfit(&self, player: usize) -> Outfit {
        self.game.seats()[player].outfit()
    }

    /// The idle animation of a player's character. `gaze` is towards the die.
    pub fn idle_loop(&self, player: usize, gaze: Mood) -> Animation {
        let (has_finished, is_a_team) = (self.is_home(player), self.game.team().is_some());
        match (self.turn, self.jump) {
            (Turn::Over, _) if self.game.ending() == Some(Ending::Nightfall) => Animation::Wave,
            (Turn::Over, _) => Animation::Cheer,
            (_, Some(jump)) if jump.is_ladder() => Animation::Cheer,
            (_, Some(_)) => Animation::Fret,
            _ if is_a_team && has_finished => Animation::Wave,
            (Turn::Counting, _) if player == self.game.mover() => Animation::Eager(gaze),
            (Turn::Counting | Turn::Moving, _) if is_a_team => Animation::Applaud,
            (Turn::Choosing, _) if is_a_team => Animation::Eager(gaze),
            (Turn::Waiting | Turn::Choosing, _) if player == self.player => Animation::Eager(gaze),
            _ if has_finished => Animation::Applaud,
            _ if self.game.owing_a_turn().contains(&player) => Animation::Look(Mood::Asleep),
            _ => Animation::Idle,
        }
    }

    pub fn is_home(&self, player: usize) -> bool {
        self.positions.get(player) == Some(&self.game.board().cells())
    }

    /// Whether a player's counter is seen while on 0, as it must be to be hopped or chosen.
    pub fn waits_by_the_start(&self, player: usize) -> bool {
        self.game.team().is_some() || self.game.seats()[player].moving() == WayOfMoving::Hop
    }

    /// The share of a team's day that has gone.
    pub fn day_used(&self) -> Option<f32> {
        self.game.team().map(|team| 1.0 - team.day_left as f32 / team.day as f32)
    }

    pub fn dice_count(&self) -> usize {
        if self.game.rules().pick { 2 } else { 1 }
    }

    /// Whether the turn is that of a person at this screen.
    pub fn is_persons_go(&self) -> bool {
        self.awaits_a_person && self.device_of(self.player).is_none()
    }

    pub fn awaits_person(&self, turn: Turn) -> bool {
        self.turn == turn && self.is_persons_go()
    }

    /// Whether a die has been thrown in a game that is not over.
    pub fn is_unfinished(&self) -> bool {
        let is_first_move = !matches!(self.turn, Turn::Starting | Turn::Waiting | Turn::Answering);
        self.turn != Turn::Over && (self.game.has_begun() || is_first_move)
    }

    /// Where each of two dice would lead, while they wait to be chosen between.
    pub fn options(&self) -> Option<[Move; 2]> {
        let dice = self.game.choice().filter(|_| self.turn == Turn::Choosing)?;
        Some(dice.map(|face| self.game.preview(face)))
    }

    /// Like [`Self::options`], but `None` if the player is to work the squares out.
    pub fn outlooks(&self) -> Option<[Move; 2]> {
        self.options().filter(|_| self.shows_outlooks())
    }

    /// Whether the player is told where a choice would lead, or is to work the squares out.
    pub fn shows_outlooks(&self) -> bool {
        self.game.seats()[self.player].moving() != WayOfMoving::Point
    }

    /// Whether it is a player's turn, and their move has not begun.
    pub fn is_next(&self, player: usize) -> bool {
        let is_before_the_roll = self.turn == Turn::Answering && self.game.underway().is_none();
        let is_rolling = matches!(self.turn, Turn::Waiting | Turn::Rolling | Turn::Choosing);
        self.player == player && (is_before_the_roll || is_rolling)
    }

    /// Whether the turn's first roll is next, and its question has been answered.
    pub(super) fn has_just_answered(&self) -> bool {
        let has_rolled = self.game.moves().last().is_some_and(|it| it.next == Some(it.player));
        self.game.has_answered_this_turn() && !has_rolled
    }

    pub fn is_in_a_huddle(&self, player: usize) -> bool {
        self.positions.iter().filter(|&cell| Some(cell) == self.positions.get(player)).count() > 1
    }

    pub fn is_team_choosing(&self) -> bool {
        self.turn == Turn::Choosing && self.game.team().is_some()
    }

    /// Where a team's roll would take each counter, while it waits to be given to one.
    pub fn counter_options(&self) -> Vec<Move> {
        if self.turn == Turn::Choosing { self.game.counter_options() } else { Vec::new() }
    }

    /// The counter that is lit as the one to choose. A short day has no such hint.
    pub fn hint(&self) -> Option<usize> {
        let is_given = self.turn == Turn::Choosing && self.game.rules().team != Some(Day::Short);
        self.game.best_counter().filter(|_| is_given)
    }

    pub(super) fn has_chosen_a_counter(&self) -> bool {
        self.game.team().is_some_and(|team| team.chosen.is_some())
    }

    /// Whether a die is dimmed: it was not chosen, or has yet to be entered.
    pub fn is_dim(&self, die: usize) -> bool {
        self.entered.as_ref().map_or(self.spurned_die == Some(die), |faces| faces.len() <= die)
    }

    /// A request for the player whose turn is shown. The client or its host drops one that is late.
    pub fn request(&self, action: Action) -> SendRequest {
        SendRequest(Request { seat: self.player, action, seen: self.seen })
    }
}

/// The one of two dice that was not chosen, if they differ.
pub(super) fn spurned(dice: [Face; 2], chosen: Face) -> Option<usize> {
    dice.iter().position(|&face| face != chosen)
}
