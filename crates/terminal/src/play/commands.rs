//! What can be typed during a game or in a room, apart from the answers to the game's questions.

use net::{ClientMessage, ClientState, MemberId, Visitor};
use rules::{Game, name_key, player_key};
use text::{Phrase, phrase, shown_name};

use super::waiting::everybody;
use crate::console::{FINISH, QUIT};
use crate::style::{FAINT, painted};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Leave,
    Finish,
    Send(ClientMessage),
}

/// Parses a line. The error is what to show instead, if anything.
pub(super) fn command(typed: &str, state: &ClientState) -> Result<Command, Option<Phrase>> {
    let (key, name) = typed.split_once(' ').unwrap_or((typed, ""));
    let (roster, no_such_guest) = (&state.roster, || phrase!("room-no-such-guest"));
    let visitor = || called(name, roster.visitors.iter().map(|it| (it.name(), it)));
    let may_ask_for_stand_in = state.you.is_some_and(|you| roster.may_ask_for_stand_in(you));
    let message = match (key.to_lowercase().as_str(), name, state.awaited()) {
        (word, "", _) if QUIT.contains(&word) => return Ok(Command::Leave),
        ("c", "", Some((_, device))) if may_ask_for_stand_in => ClientMessage::StandIn(device.id),
        _ if !state.is_in_charge() => return Err(None),
        (word, "", _) if FINISH.contains(&word) && state.is_playing() => {
            return Ok(Command::Finish);
        }
        _ if state.class.is_some() => return Err(None),
        ("s", "", _) if state.has_players() && !state.is_playing() => {
            ClientMessage::Start { seen: state.seen() }
        }
        ("who", "", _) => return Err(Some(everybody(roster))),
        ("door", "", _) => ClientMessage::SetDoor { is_closed: !roster.is_door_closed },
        // A visitor comes first: one who asks for a guest's seat has that guest's name.
        ("r", _, _) => (visitor().map(|it| ClientMessage::SendAway(it.id)))
            .or_else(|| guest_called(name, state).map(ClientMessage::Remove))
            .ok_or_else(no_such_guest)?,
        ("g", _, _) => {
            let asking = || roster.visitors.iter().find(|it| name.is_empty() && it.is_asking());
            let welcome = |visitor: &Visitor| roster.welcome_for(visitor);
            visitor().or_else(asking).and_then(welcome).ok_or_else(no_such_guest)?
        }
        (_, _, Some((_, device))) if device.is_present => {
            return Err(Some(painted(FAINT, phrase!("room-keys-playing"))));
        }
        _ => return Err(None),
    };
    Ok(Command::Send(message))
}

/// The guest with this name. The game's numbered names come first.
fn guest_called(typed: &str, state: &ClientState) -> Option<MemberId> {
    let seats = state.game().into_iter().flat_map(Game::seats).cloned();
    let seated = state.roster.owners.iter().copied().zip(seats).chain(state.roster.seats());
    let guests =
        seated.filter(|&(id, _)| id != MemberId::HOST && state.roster.member(id).is_some());
    called(typed, guests.map(|(id, seat)| (shown_name(seat.name()), id)))
}

/// Whichever has this name. An exact case comes before others.
fn called<T: Copy>(typed: &str, named: impl Iterator<Item = (Phrase, T)>) -> Option<T> {
    let named = Vec::from_iter(named.map(|(name, it)| (name.to_string(), it)));
    let by =
        |key: fn(&str) -> String| named.iter().find(|(name, _)| key(name) == key(typed.trim()));
    by(name_key).or_else(|| by(player_key)).map(|&(_, it)| it)
}

#[cfg(test)]
mod tests {
    use super::*;
    use net::{Party, Roster};
    use rules::Seat;

    #[test]
    fn only_the_host_removes_a_guest_by_name_and_anybody_may_leave() {
        let member = |(id, name): (u64, &str)| {
            let party = Party { seats: vec![Seat::person(name).unwrap()], takes_questions: true };
            serde_json::json!({"id": id, "party": party, "is_present": true, "has_stand_in": false})
        };
        let members = [(0, "Red"), (1, "SAM"), (2, "Sam")].map(member);
        let members = serde_json::from_value(members.into()).unwrap();
        let roster = Roster { members, ..Roster::default() };
        let typed = |line, is_host: bool| {
            let mut state = ClientState::default();
            (state.you, state.roster) = (is_host.then_some(MemberId::HOST), roster.clone());
            command(line, &state)
        };
        let removal =
            |guest: usize| Ok(Command::Send(ClientMessage::Remove(roster.members[guest].id)));
        assert_eq!([typed("r Sam", true), typed("R  sam", true)], [removal(2), removal(1)]);
        assert_eq!(typed("r Red", true), Err(Some(phrase!("room-no-such-guest"))));
        assert_eq!([typed("r Sam", false), typed("Q", false)], [Err(None), Ok(Command::Leave)]);
    }

    #[test]
    fn the_host_gives_a_seat_to_whoever_asks_for_it_or_sends_them_away() {
        let party = Party { seats: vec![Seat::person("Nan").unwrap()], takes_questions: true };
        let visitor = serde_json::json!({
            "id": 7, "number": 1, "party": party, "is_at_the_door": false, "asks_for": 1,
        });
        let visitor: Visitor = serde_json::from_value(visitor).unwrap();
        let mut state = ClientState::default();
        (state.you, state.roster.visitors) = (Some(MemberId::HOST), vec![visitor.clone()]);
        let give = ClientMessage::GiveSeat(visitor.asks_for.unwrap(), visitor.id);
        let sent = [give.clone(), give, ClientMessage::SendAway(visitor.id)];
        let typed = ["g", "g nan", "r Nan"].map(|line| command(line, &state));
        assert_eq!(typed, sent.map(|it| Ok(Command::Send(it))));
    }
}
