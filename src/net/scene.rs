//! A room as this device has heard of it.

use super::protocol::{Attendance, Company, MemberId};
use super::table::{Table, named};
use crate::rules::{Dice, Game, Mode, Question};
use crate::session::{Adviser, Awaited, Event, News, OutOfStep, Replica, Task};
use crate::store::{NamedBoard, SavedGame};

#[derive(Default)]
pub(crate) struct Scene {
    pub you: Option<MemberId>,
    pub company: Company,
    /// The next game's.
    pub table: Option<Table>,
    pub adviser: Adviser,
    /// The latest that was asked.
    pub question: Option<Question>,
    game: Option<Replica>,
    mode: Mode,
    latest: Option<Event>,
}

impl Scene {
    /// Gives the game as the event leaves it.
    pub fn follow(&mut self, event: &Event) -> Result<&Game, OutOfStep> {
        match &event.news {
            News::Started { game, .. } => {
                (self.game, self.adviser) = (Some(*game.clone()), Adviser::default());
                self.mode = self.table.as_ref().map(|it| it.mode).unwrap_or_default();
            }
            News::Asked { question, .. } => self.question = Some(question.clone()),
            _ => {}
        }
        let game = self.game.as_mut().ok_or(OutOfStep)?;
        event.news.apply_to(game)?;
        self.latest = Some(event.clone());
        Ok(game)
    }

    /// On arriving, the company and the game come one after the other.
    pub fn is_whole(&self) -> bool {
        !self.company.members.is_empty() && self.company.owners.is_empty() == self.game.is_none()
    }

    pub fn has_players(&self) -> bool {
        self.company.members.iter().any(|it| !it.party.seats.is_empty())
    }

    pub fn is_host(&self) -> bool {
        self.you == Some(MemberId::HOST)
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_deref()
    }

    pub fn board(&self) -> Option<NamedBoard> {
        let Company { board, theme, .. } = &self.company;
        self.game().map(|game| named(board, game.board(), theme.as_ref()))
    }

    pub fn has_a_seat(&self) -> bool {
        self.you.is_some_and(|you| self.company.owners.contains(&you))
    }

    /// For the history, if a game in which this device has a seat has just been won.
    pub fn fresh_win(&self) -> Option<SavedGame> {
        let &News::Won { seed, .. } = self.news().filter(|_| self.has_a_seat())? else {
            return None;
        };
        let game = self.game()?.clone().with_dice(Dice::new(seed));
        Some(SavedGame::new(seed, game, self.mode, self.board()?))
    }

    /// Whether an unfinished game needs this device, as a player or as the host.
    pub fn has_a_part(&self) -> bool {
        self.is_playing() && (self.has_a_seat() || self.is_host())
    }

    /// The events that a latecomer would be told.
    pub fn standing(&self) -> Vec<Event> {
        let (Some(game), Some(latest)) = (&self.game, &self.latest) else { return Vec::new() };
        let has_people = game.seats().iter().any(|seat| !seat.is_computer());
        let started = News::Started { game: game.clone().into(), has_people };
        let asked = match (&latest.news, self.question.clone()) {
            (&News::Awaiting(Awaited { player, task: Task::Answer, .. }), Some(question)) => {
                Some(News::Asked { player, question })
            }
            _ => None,
        };
        let news = [started].into_iter().chain(asked).chain([latest.news.clone()]);
        news.map(|news| Event { number: latest.number, news }).collect()
    }

    pub fn is_playing(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over())
    }

    pub fn seen(&self) -> u64 {
        self.latest.as_ref().map_or(0, |event| event.number)
    }

    pub fn news(&self) -> Option<&News> {
        self.latest.as_ref().map(|event| &event.news)
    }

    /// The person whom the game waits for, and their device.
    pub fn awaited(&self) -> Option<(Awaited, &Attendance)> {
        let &News::Awaiting(awaited) = self.news()? else { return None };
        let owner = self.company.owners.get(awaited.player).filter(|_| awaited.by_person)?;
        Some((awaited, self.company.member(*owner)?))
    }

    /// What the game awaits of a person at this device.
    pub fn own_task(&self) -> Option<Awaited> {
        let (awaited, device) = self.awaited()?;
        (Some(device.id) == self.you).then_some(awaited)
    }
}
