//! What a room needs of a session: latecomers, stand-ins, and catching up after a restart.

use platform::random_number;
use rules::{Dice, Game, Posed};
use serde::{Deserialize, Serialize};

use super::event::{Event, News, OutOfStep};
use super::machine::Session;
use super::replica::Replica;

/// The secret state that events leave out: the dice, and the open question with its answer.
#[derive(Debug, Serialize, Deserialize)]
pub struct Hidden {
    seed: u64,
    words_used: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Posed>,
}

impl Session {
    pub fn hidden(&self) -> Hidden {
        let Dice { seed, words_used, .. } = self.state.game.parts().dice;
        Hidden { seed, words_used, question: self.state.quiz.open.clone() }
    }

    /// [`Self::open`] for a latecomer. Nothing new has happened, so all repeat the latest number.
    pub fn snapshot(&self) -> Vec<Event> {
        let news = self.opening().into_iter().chain([self.closing_news()]);
        news.map(|news| Event { number: self.last_number, news }).collect()
    }

    /// Has the computer play these people's seats, and gives any others back to their players.
    pub fn stand_in_for(&mut self, seats: Vec<usize>) -> Vec<Event> {
        let before = self.closing_news();
        self.stood_in_for = seats;
        // Send no needless event: it would make the awaited player's request out of date.
        if self.closing_news() == before {
            return Vec::new();
        }
        self.tell(self.open_question().into_iter().collect())
    }

    /// Reseeds the dice, for when the seed has been revealed and the game may still go on.
    pub fn change_dice(&mut self) {
        self.state.game = self.state.game.clone().with_dice(Dice::new(random_number()));
    }

    /// Replays the events that were sent after this session's state was stored.
    pub fn repeat(&mut self, events: &[Event], hidden: Hidden) -> Result<(), OutOfStep> {
        let mut game = Replica::of(&self.state.game);
        for Event { number, news } in events {
            self.last_number += 1;
            if *number != self.last_number {
                return Err(OutOfStep);
            }
            news.apply_to(&mut game)?;
            if let News::Answered(reply) = news {
                self.state.quiz.replies.push(reply.clone());
            }
        }
        let Hidden { seed, words_used, question } = hidden;
        if !game.agrees_with(question.as_ref()) {
            return Err(OutOfStep);
        }
        self.state.game = Game::clone(&game).with_dice(Dice { words_used, ..Dice::new(seed) });
        self.state.quiz.open = question;
        Ok(())
    }
}
