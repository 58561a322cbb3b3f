//! A room as this device has heard of it.

use crate::net::{Attendance, Company, MemberId};
use crate::rules::{Game, Question};
use crate::session::{Adviser, Awaited, Event, News, OutOfStep, Replica};

#[derive(Default)]
pub(super) struct Scene {
    pub you: Option<MemberId>,
    pub company: Company,
    pub adviser: Adviser,
    /// The latest that was asked.
    pub question: Option<Question>,
    game: Option<Replica>,
    latest: Option<Event>,
}

impl Scene {
    /// Gives the game as the event leaves it.
    pub fn follow(&mut self, event: &Event) -> Result<&Game, OutOfStep> {
        match &event.news {
            News::Started { game, .. } => {
                (self.game, self.adviser) = (Some(*game.clone()), Adviser::default());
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
        self.company.members.iter().any(|it| !it.names.is_empty())
    }

    pub fn is_host(&self) -> bool {
        self.you == Some(MemberId::HOST)
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_deref()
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
        Some((awaited, self.company.members.iter().find(|it| it.id == *owner)?))
    }
}
