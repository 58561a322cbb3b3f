//! Takes a move as far as it can go without its player.

use rules::{Face, Game, QuestionSet, Underway, WayOfMoving};
use store::{QuestionFile, SavedGame};

use super::event::{News, Task};

/// What the move that is under way waits for, if there is one.
pub(crate) fn task_underway(game: &Game) -> Option<Task> {
    game.underway()?;
    Some(match game.seats()[game.next()].moving() {
        _ if game.jump_ahead().is_some() => Task::Answer,
        WayOfMoving::Hop => Task::Hop,
        WayOfMoving::Point | WayOfMoving::Watch => Task::Point,
    })
}

pub(crate) struct Progress<'a> {
    pub state: &'a mut SavedGame,
    /// Whether a person is making the move. Only people count squares or are asked questions.
    pub by_person: bool,
}

impl Progress<'_> {
    /// Takes one die's roll as far as it goes. A team may first have a counter to choose.
    pub fn take_roll(self, face: Face) -> Vec<News> {
        match self.state.game.offer_roll(face) {
            true => vec![News::RolledForTeam { player: self.state.game.next(), face }],
            false => self.set_off(face),
        }
    }

    pub fn set_off(mut self, face: Face) -> Vec<News> {
        let game = &mut self.state.game;
        let (seat, whole) = (&game.seats()[game.next()], game.preview(face));
        let counts = seat.moving() != WayOfMoving::Watch && !whole.walk.is_empty();
        let is_asked = seat.questions().is_some() && !whole.jumps.is_empty();
        if !self.by_person || !(counts || is_asked) {
            return vec![News::Moved(game.play(face))];
        }
        let steps = if counts { 0 } else { whole.walk.len() };
        self.go_to(Underway { steps, ..Underway::setting_off(face) })
    }

    /// Moves one square for a player who hops, and otherwise all the squares that are left.
    pub fn step(mut self) -> Vec<News> {
        let game = &self.state.game;
        let Some((now, whole)) = game.underway().zip(game.whole_move()) else { return Vec::new() };
        let hops = task_underway(game) == Some(Task::Hop);
        let steps = if hops { (now.steps + 1).min(whole.walk.len()) } else { whole.walk.len() };
        self.go_to(Underway { steps, ..now })
    }

    /// A right answer climbs a ladder or escapes a snake. `None` if there is no such choice.
    pub fn answer(mut self, choice: usize) -> Option<Vec<News>> {
        let SavedGame { game, quiz, .. } = &mut *self.state;
        let (now, jump) = game.underway().zip(game.jump_ahead())?;
        let reply = quiz.answer(game.next(), choice)?.clone();
        let rest = match reply.is_right() == jump.is_ladder() {
            true => self.go_to(Underway { jumps: now.jumps + 1, ..now }),
            false => vec![News::Moved(game.play_within(now.face, now.jumps))],
        };
        Some([News::Answered(reply)].into_iter().chain(rest).collect())
    }

    /// The rest of the move as a computer makes it, with every jump.
    pub fn finish(self) -> Vec<News> {
        self.state.quiz.open = None;
        let game = &mut self.state.game;
        Vec::from_iter(game.underway().map(|it| News::Moved(game.play(it.face))))
    }

    fn go_to(&mut self, place: Underway) -> Vec<News> {
        let SavedGame { game, quiz, question_file, .. } = &mut *self.state;
        game.proceed(place);
        if place.steps < game.preview(place.face).walk.len() {
            return vec![News::Proceeded(place)];
        }
        let player = game.next();
        let set = game.jump_ahead().and(game.seats()[player].questions());
        let file = question_file.as_ref().filter(|_| set == Some(QuestionSet::Own));
        let rows = file.map_or(&[][..], QuestionFile::rows);
        match set.and_then(|set| quiz.pose(game.seed(), set, rows)) {
            Some(posed) => {
                vec![
                    News::Proceeded(place),
                    News::Asked { player, question: posed.question.clone() },
                ]
            }
            None => vec![News::Moved(game.play(place.face))],
        }
    }
}
