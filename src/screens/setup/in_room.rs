//! In a room, Setup is where everybody gathers. It reads the roster, and sends the room this device's
//! players and, from the host, the set-up. It never changes the players to suit the room.

use net::{ClientMessage, Party, check_setup};
use rules::QuestionSet;
use sounds::Cry;
use text::shown_name;
use ui::engine::UserActivity;

use super::draft::Draft;
use super::draft_seat::DraftSeat;
use super::seating::{Other, Seating};
use crate::game::{CurrentRoom, NextGame, OwnBoard, SendToRoom};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Draft>.or_eager(state_changed::<GameState>);
    let is_between_games = in_state(GameState::Setup).or_eager(in_state(GameState::Won));
    app.add_systems(
        Update,
        read_roster.in_set(Stage::Play).run_if(resource_changed::<CurrentRoom>),
    )
    .add_systems(Update, tell_room.in_set(Stage::Show).run_if(is_between_games).run_if(is_due));
}

impl Draft {
    /// Readies the draft for a room. Seats that nobody has named are left for the other devices.
    pub fn take_to_a_room(&mut self) -> &mut Seating {
        let last_named = self.seats.iter().rposition(|seat| !seat.name.trim().is_empty());
        self.room.get_or_insert(Seating { players: last_named.unwrap_or(0) + 1, ..default() })
    }

    /// Whether somebody else chooses the board and the rules.
    pub fn is_a_guests(&self) -> bool {
        self.room.as_ref().is_some_and(|it| !it.is_host)
    }

    /// This device's players, as sent to the room. A guest brings only a known player's own
    /// built-in questions, and those that the host asks of everybody take their place.
    pub fn party(&self, is_host: bool, next: &NextGame) -> Party {
        let asked = |(seat, drafted): (Seat, &DraftSeat)| {
            let is_hers = |set: &_| drafted.id().is_some() && *set != QuestionSet::OWN;
            let set = seat.questions().filter(|set| is_host || is_hers(set));
            seat.with_questions(set)
        };
        let seats = self.own_players().unwrap_or_default();
        let seats = seats.into_iter().zip(&self.seats).map(asked).collect();
        Party { seats, takes_questions: !next.is_auto }
    }
}

fn read_roster(mut commands: Commands, room: Res<CurrentRoom>, mut draft: ResMut<Draft>) {
    // Pupils are no part of the draft, which is remembered.
    if !room.is_entered() || room.class.is_some() {
        if draft.room.is_some() {
            draft.room = None;
        }
        return;
    }
    let old = draft.take_to_a_room().clone();
    let own = room.you.and_then(|you| room.roster.member(you)).map(|it| &it.party.seats);
    let others = room.roster.seats().into_iter().filter(|(id, _)| Some(*id) != room.you);
    let (before, after) = (others.map(|(device, seat)| Other { device, seat }))
        .partition(|it| room.you.is_none_or(|you| it.device < you));
    let is_host = room.is_host() || (old.is_host && room.roster.members.is_empty());
    let counters = draft.counters().into_iter().take(draft.seats_here()).filter(|_| old.is_member);
    let (counters, is_member) = (counters.collect(), own.is_some());
    let mut new = Seating { before, after, is_host, is_member, counters, ..old };
    // These seats may have been taken in an earlier launch.
    if let Some(own) = own.filter(|_| !old.is_member) {
        draft.bring(own);
        (new.players, new.counters) = (own.len(), own.iter().map(Seat::counter).collect());
    }
    let is_new = |it: &&Other| old.is_member && old.others().all(|known| known.device != it.device);
    if let Some(Other { seat, .. }) = new.others().find(is_new) {
        greet(seat, room.is_playing, &mut commands);
    }
    draft.room = Some(new);
}

fn greet(seat: &Seat, is_playing: bool, commands: &mut Commands) {
    commands.trigger(UserActivity);
    commands.trigger(Play(Sound::Voice(seat.counter(), Cry::Hello)));
    let words = phrase!("lobby-joined", name = shown_name(seat.name()));
    // Setup shows who has joined, so only a game needs a notice.
    if is_playing { commands.trigger(Notice(words)) } else { commands.trigger(Announce(words)) }
}

/// Sends the room the players and, from the host, the set-up. The client drops any repeat.
fn tell_room(
    mut commands: Commands,
    draft: Res<Draft>,
    room: Res<CurrentRoom>,
    next: Res<NextGame>,
    state: Res<State<GameState>>,
) {
    let Some(&Seating { is_host, is_member: true, .. }) = draft.room.as_ref() else { return };
    commands.trigger(SendToRoom(ClientMessage::ChangeParty(draft.party(is_host, &next))));
    // On the podium only the players' gifts are news. The next game's set-up is Setup's to send.
    if *state == GameState::Won {
        return;
    }
    commands.insert_resource(OwnBoard(draft.board.named().clone()));
    // A host who has only come back to a game has not chosen another board for the next.
    let has_chosen = is_host && (draft.is_wanted || !room.is_playing);
    // A set-up that fails its check is not sent. Start game says what is wrong with it.
    if let Some(setup) = has_chosen.then(|| draft.setup(&next)).filter(|it| check_setup(it).is_ok())
    {
        commands.trigger(SendToRoom(ClientMessage::ChangeSetup(setup.into())));
    }
}
