//! What a device is told of a room's games. A child's past answers go only to that child's device
//! and the host's.

use serde::{Deserialize, Serialize};
use session::{Event, News, Session};
use store::{FinishedGame, GameAnswers};

use super::{Room, keep_last};
use crate::roster::MemberId;

/// How many events are kept. A device that has missed more is sent the game as it stands.
const RECENT_EVENTS: usize = 64;
/// How many finished games are kept for members who were away at the end.
const RECENT_RESULTS: usize = 100;

/// A finished game, and the members whose histories it belongs in.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct GameResult {
    /// Counts the room's games from 1.
    number: usize,
    players: Vec<MemberId>,
    /// The member of each seat.
    #[serde(default)]
    owners: Vec<MemberId>,
    game: FinishedGame,
}

impl Room {
    /// The events for a device that has heard up to `seen`, or nothing at all. They are all of the
    /// latest game, as the roster is. Only what `is_live` has other children's answers in it.
    pub fn events_for(
        &self,
        you: Option<MemberId>,
        seen: Option<u64>,
        is_live: bool,
    ) -> Vec<Event> {
        let is_host = you == Some(MemberId::HOST) && self.record.first_host.is_none();
        let may_know = |seat: usize| is_host || self.record.owners.get(seat).copied() == you;
        let may_hear = |event: &Event| match &event.news {
            News::Answered(reply) => is_live || may_know(reply.player),
            _ => true,
        };
        let is_start = |event: &Event| matches!(event.news, News::Started { .. });
        let recent = &self.record.recent;
        let recent = &recent[recent.iter().rposition(is_start).unwrap_or(0)..];
        let missed = recent.iter().position(|event| event.number.checked_sub(1) == seen);
        let mut events = match missed.map(|first| &recent[first..]) {
            _ if seen == Some(self.told()) => Vec::new(),
            Some(missed) if missed.iter().all(may_hear) => missed.to_vec(),
            _ => self.session.as_ref().map(Session::snapshot).unwrap_or_default(),
        };
        for event in &mut events {
            if let News::Over { replies, .. } = &mut event.news {
                replies.retain(|reply| may_know(reply.player));
            }
        }
        events
    }

    /// The finished games that a member has played in since the one numbered `told`, which it advances.
    pub fn results_for(&self, member: MemberId, told: &mut usize) -> Vec<FinishedGame> {
        let results = &self.record.results;
        let after = std::mem::replace(told, results.last().map_or(0, |it| it.number));
        let new = results.iter().filter(|it| it.number > after && it.players.contains(&member));
        let own_copy = |result: &GameResult| {
            result.game.clone().at_a_device(|seat| result.owners.get(seat) == Some(&member))
        };
        new.map(own_copy).collect()
    }

    /// The answers of a member's players, unless none has questions or they are as `told` says,
    /// which it advances.
    pub fn answers_for(
        &self,
        member: MemberId,
        told: &mut Option<(usize, usize)>,
    ) -> Option<GameAnswers> {
        let (state, record) = (&self.session.as_ref()?.state, &self.record);
        let is_theirs = |seat: usize| record.owners.get(seat) == Some(&member);
        let now =
            (record.games, state.quiz.replies.iter().filter(|it| is_theirs(it.player)).count());
        let typed_name = |seat: usize| {
            let typed = record.typed_names.get(seat).map(String::as_str);
            is_theirs(seat).then(|| typed.unwrap_or(state.game.seats()[seat].name()))
        };
        let given =
            (told.replace(now) != Some(now)).then(|| GameAnswers::at_a_device(state, typed_name));
        given.filter(|given| !given.seats.is_empty())
    }

    /// The number of the latest event.
    pub fn told(&self) -> u64 {
        self.record.recent.last().map_or(0, |event| event.number)
    }

    /// The latest game's result, if it has one that counts.
    pub(super) fn result(&self) -> Option<GameResult> {
        let played = self.record.members.iter().filter(|it| !it.has_sat_out).map(|it| it.id);
        Some(GameResult {
            number: self.record.games,
            players: played.filter(|id| self.record.owners.contains(id)).collect(),
            owners: self.record.owners.clone(),
            game: FinishedGame::in_a_room(&self.session.as_ref()?.state, &self.record.typed_names)?,
        })
    }

    pub(super) fn remember(&mut self, events: &[Event]) {
        keep_last(RECENT_EVENTS, &mut self.record.recent, events);
    }

    pub(super) fn remember_result(&mut self, result: &Option<GameResult>) {
        keep_last(RECENT_RESULTS, &mut self.record.results, result.as_slice());
    }
}
