//! A game, and any room round it, as this device has heard of them.

use rules::{Game, Question};
use session::{Adviser, Awaited, Event, GameSetup, News, OutOfStep, Replica, Task};
use store::NamedBoard;

use super::pupil::ClassState;
use crate::roster::{Member, MemberId, Roster};

/// The client's copy of the game and its room, which may be any number of moves ahead of the
/// screen. In a local game this device is the host, and every seat is its own.
#[derive(Default)]
pub struct ClientState {
    pub you: Option<MemberId>,
    pub roster: Roster,
    /// The next game's set-up.
    pub setup: Option<GameSetup>,
    /// The class that this device is in, if it is in one.
    pub class: Option<ClassState>,
    pub adviser: Adviser,
    /// The latest question asked.
    pub question: Option<Question>,
    game: Option<Replica>,
    latest: Option<Event>,
}

impl ClientState {
    pub(super) fn follow(&mut self, event: &Event) -> Result<(), OutOfStep> {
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
        Ok(())
    }

    /// Whether the roster and the events that go with it have both arrived. They come separately.
    pub fn is_loaded(&self) -> bool {
        !self.roster.members.is_empty() && self.seen() >= self.roster.told
    }

    pub fn has_players(&self) -> bool {
        self.roster.members.iter().any(|it| !it.party.seats.is_empty())
    }

    pub fn is_host(&self) -> bool {
        self.you == Some(MemberId::HOST)
    }

    /// Whether this device is the host, or acts for them.
    pub fn is_in_charge(&self) -> bool {
        self.you == Some(self.roster.in_charge)
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_deref()
    }

    pub fn board(&self) -> Option<NamedBoard> {
        let Roster { board, theme, .. } = &self.roster;
        self.game().map(|game| NamedBoard::from_elsewhere(board, game.board(), theme.clone()))
    }

    pub fn has_a_seat(&self) -> bool {
        self.you.is_some_and(|you| self.roster.owners.contains(&you))
    }

    /// The device that a seat is at, unless that is this one.
    pub fn other_device(&self, seat: usize) -> Option<MemberId> {
        self.roster.owners.get(seat).copied().filter(|&owner| Some(owner) != self.you)
    }

    /// Whether an unfinished game needs this device, as a player or as the host.
    pub fn has_a_part(&self) -> bool {
        self.is_playing() && (self.has_a_seat() || self.is_host())
    }

    /// The events that a latecomer would be told.
    pub(super) fn snapshot(&self) -> Vec<Event> {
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

    /// Whether a teacher has paused the game. No action is then taken.
    pub fn is_paused(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.status.is_paused)
    }

    pub fn seen(&self) -> u64 {
        self.latest.as_ref().map_or(0, |event| event.number)
    }

    pub fn news(&self) -> Option<&News> {
        self.latest.as_ref().map(|event| &event.news)
    }

    /// The person whom the game waits for, and their device.
    pub fn awaited(&self) -> Option<(Awaited, &Member)> {
        let &News::Awaiting(awaited) = self.news().filter(|_| self.is_loaded())? else {
            return None;
        };
        let owner = self.roster.owners.get(awaited.player).filter(|_| awaited.by_person)?;
        Some((awaited, self.roster.member(*owner)?))
    }

    /// What the game awaits of a person at this device.
    pub fn own_task(&self) -> Option<Awaited> {
        let (awaited, device) = self.awaited()?;
        (Some(device.id) == self.you).then_some(awaited)
    }
}
