//! In a room Setup is where everybody gathers. This keeps the draft and the room in step.

use bevy::prelude::*;

use super::draft::Draft;
use super::seating::{Other, Seating};
use crate::gui::engine::{Play, Stir};
use crate::gui::game::{NextGame, OwnBoard, Room, Tell};
use crate::gui::state::{GameState, Stage};
use crate::gui::ui::{Announce, Notice};
use crate::net::{Order, Party, Table};
use crate::rules::{Counter, QuestionSet, Seat};
use crate::sounds::{Cry, Sound};
use crate::text::{phrase, shown_name};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Told>()
        .add_systems(OnEnter(GameState::Setup), |mut told: ResMut<Told>| told.table = None)
        .add_systems(PreUpdate, offer_own_board.run_if(resource_changed::<Draft>))
        .add_systems(Update, follow_room.in_set(Stage::Play).run_if(resource_changed::<Room>))
        .add_systems(
            Update,
            tell_room
                .in_set(Stage::Show)
                .run_if(in_state(GameState::Setup))
                .run_if(resource_changed::<Draft>.or_eager(state_changed::<GameState>)),
        );
}

impl Draft {
    /// Seats that nobody has named are left for the other devices.
    pub fn take_to_a_room(&mut self) -> &mut Seating {
        if self.room.is_none() {
            let last_named = self.seats.iter().rposition(|seat| !seat.name.trim().is_empty());
            self.arrange(|draft| draft.set_seat_count(last_named.unwrap_or(0) + 1));
        }
        self.room.get_or_insert_default()
    }

    /// Changes the seats for this room alone.
    pub fn arrange(&mut self, change: impl FnOnce(&mut Self)) {
        let outside = self.seats_outside();
        change(self);
        let seating = self.room.get_or_insert_default();
        (seating.outside, seating.arranged) = (outside, self.seats.clone());
    }

    /// Whether somebody else chooses the board and the rules.
    pub fn is_a_guests(&self) -> bool {
        self.room.as_ref().is_some_and(|it| !it.is_host)
    }

    /// A guest's players are asked whatever the host chooses.
    pub fn party(&self, is_host: bool, next: &NextGame) -> Party {
        let asked = |seat: Seat| if is_host { seat } else { seat.with_questions(None) };
        let seats = self.own_players().unwrap_or_default().into_iter().map(asked).collect();
        Party { seats, takes_questions: next.will_be_saved() }
    }

    pub fn table(&self, next: &NextGame) -> Table {
        let is_own = |set| set == Some(QuestionSet::Own);
        let is_in_use = self.seats.iter().any(|seat| is_own(seat.questions));
        let file = self.question_file.as_ref().filter(|_| is_in_use);
        Table {
            mode: self.mode,
            rules: self.rules,
            board: Some(self.board.named().clone().into()),
            play_on: next.plays_on,
            questions: self
                .questions_for_all()
                .flatten()
                .filter(|&it| !is_own(Some(it)) || file.is_some()),
            own_questions: file.map(|it| it.rows().to_vec()).unwrap_or_default(),
        }
    }

    /// Whoever came first keeps their seat and their counter.
    fn make_way(&mut self) {
        let Some(seating) = self.room.clone() else { return };
        self.set_seat_count(self.seats.len().min(seating.free_seats().max(1)));
        let mut taken = Vec::from_iter(seating.before.iter().map(|it| it.seat.counter()));
        let later: Vec<Counter> = seating.after.iter().map(|it| it.seat.counter()).collect();
        for seat in &mut self.seats {
            if taken.contains(&seat.counter) {
                seat.counter = seat.counter.or_free(&[&taken[..], &later].concat());
            }
            taken.push(seat.counter);
        }
    }
}

/// What the room was last told.
#[derive(Resource, Default)]
struct Told {
    table: Option<Table>,
    party: Option<Party>,
}

fn follow_room(
    mut commands: Commands,
    room: Res<Room>,
    mut draft: ResMut<Draft>,
    mut told: ResMut<Told>,
    next: Res<NextGame>,
) {
    if !room.is_entered() {
        if draft.room.is_some() {
            draft.leave_room();
            *told = Told::default();
        }
        return;
    }
    let old = draft.take_to_a_room().clone();
    let own = room.you.and_then(|you| room.company.member(you)).map(|it| &it.party);
    let others = room.company.seats().into_iter().filter(|(id, _)| Some(*id) != room.you);
    let (before, after) = (others.map(|(device, seat)| Other { device, seat }))
        .partition(|it| room.you.is_none_or(|you| it.device < you));
    let is_host = room.is_host() || (old.is_host && room.company.members.is_empty());
    let mut new = Seating { before, after, is_host, is_member: own.is_some(), ..old.clone() };
    new.only_watches &= is_host;
    // These seats, and the table, may be from an earlier launch.
    if let Some(own) = own.filter(|_| !old.is_member) {
        new.only_watches = own.seats.is_empty();
        if !new.only_watches && *own != draft.party(is_host, &next) {
            draft.arrange(|draft| {
                draft.set_seat_count(own.seats.len());
                draft.seat(&own.seats);
            });
        }
        let is_kept = is_host && !room.company.owners.is_empty();
        *told = Told { party: Some(own.clone()), table: is_kept.then(|| draft.table(&next)) };
    }
    let is_new = |it: &&Other| old.is_member && old.others().all(|known| known.device != it.device);
    if let Some(Other { seat, .. }) = new.others().find(is_new) {
        commands.trigger(Stir);
        commands.trigger(Play(Sound::Voice(seat.counter(), Cry::Hello)));
        let words = phrase!("lobby-joined", name = shown_name(seat.name()));
        // Setup shows them, and a game does not.
        if room.is_playing {
            commands.trigger(Notice(words))
        } else {
            commands.trigger(Announce(words))
        }
    }
    draft.arrange(|draft| {
        draft.room = Some(new);
        draft.make_way();
    });
}

fn offer_own_board(mut commands: Commands, draft: Res<Draft>) {
    commands.insert_resource(OwnBoard(draft.board.named().clone()));
}

fn tell_room(
    mut commands: Commands,
    draft: Res<Draft>,
    mut told: ResMut<Told>,
    next: Res<NextGame>,
) {
    let Some(Seating { is_host, .. }) = draft.room.as_ref().filter(|it| it.is_member) else {
        return;
    };
    let party = draft.party(*is_host, &next);
    if told.party.replace(party.clone()).as_ref() != Some(&party) {
        commands.trigger(Tell(Order::SetParty(party)));
    }
    // Start game says what is wrong with one that fails its check.
    if let Some(table) = is_host.then(|| draft.table(&next))
        && told.table.replace(table.clone()).as_ref() != Some(&table)
        && table.check().is_ok()
    {
        commands.trigger(Tell(Order::SetTable(table.into())));
    }
}
