//! Takes a move as far as it can go without its player.

use rules::{Ask, Face, Game, Underway, WayOfMoving, Wishes};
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

fn is_asked_at_jumps(game: &Game) -> bool {
    game.seats()[game.next()].questions().is_some() && game.asks() == Some(Ask::Jumps)
}

pub(crate) struct Progress<'a> {
    pub state: &'a mut SavedGame,
    /// Whether a person is making the move. Only people count squares or are asked questions.
    pub by_person: bool,
    pub wishes: &'a Wishes,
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
        let is_asked = is_asked_at_jumps(game) && !whole.jumps.is_empty();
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

    /// A right answer climbs a ladder, escapes a snake or earns a star. `None` if there is no such choice.
    pub fn answer(mut self, choice: usize) -> Option<Vec<News>> {
        let SavedGame { game, quiz, .. } = &mut *self.state;
        let reply = quiz.answer(game.next(), choice)?.clone();
        let Some((now, jump)) = game.underway().zip(game.jump_ahead()) else {
            game.answer_for_a_star(reply.is_right());
            return Some(vec![News::Answered(reply)]);
        };
        let rest = match reply.is_right() == jump.is_ladder() {
            true => self.go_to(Underway { jumps: now.jumps + 1, ..now }),
            false => vec![News::Moved(game.play_within(now.face, now.jumps))],
        };
        Some([News::Answered(reply)].into_iter().chain(rest).collect())
    }

    /// The rest of the move as a computer makes it, with every jump.
    pub fn finish(self) -> Vec<News> {
        let game = &mut self.state.game;
        Vec::from_iter(game.underway().map(|it| News::Moved(game.play(it.face))))
    }

    /// Opens the player's next question, if there is any to ask.
    pub fn ask(&mut self) -> Option<News> {
        let SavedGame { game, quiz, question_file, .. } = &mut *self.state;
        let (player, rows) =
            (game.next(), question_file.as_ref().map_or(&[][..], QuestionFile::rows));
        let asked = (player, game.seats()[player].questions()?);
        let question = quiz.pose(game.seed(), asked, rows, self.wishes)?.question.clone();
        Some(News::Asked { player, question })
    }

    fn go_to(&mut self, place: Underway) -> Vec<News> {
        let game = &mut self.state.game;
        game.proceed(place);
        if place.steps < game.preview(place.face).walk.len() {
            return vec![News::Proceeded(place)];
        }
        let is_asked = game.jump_ahead().is_some() && is_asked_at_jumps(game);
        match is_asked.then(|| self.ask()).flatten() {
            Some(asked) => vec![News::Proceeded(place), asked],
            None => vec![News::Moved(self.state.game.play(place.face))],
        }
    }
}
