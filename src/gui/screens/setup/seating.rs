//! Where a draft's players sit among those of a room's other devices.

use crate::net::MemberId;
use crate::rules::{MAX_SEATS, Seat};
use crate::store::SeatSettings;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Seating {
    /// The other devices' players, whose turns come before this one's and after.
    pub before: Vec<Other>,
    pub after: Vec<Other>,
    pub is_host: bool,
    /// Whether the room has this device's players.
    pub is_member: bool,
    pub only_watches: bool,
    /// The seats that are remembered, and come back on leaving.
    pub(super) outside: Vec<SeatSettings>,
    /// The draft's seats as the room last arranged them. Any change to these is the players' own.
    pub(super) arranged: Vec<SeatSettings>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Other {
    pub device: MemberId,
    pub seat: Seat,
}

impl Seating {
    pub fn others(&self) -> impl Iterator<Item = &Other> {
        self.before.iter().chain(&self.after)
    }

    /// Those from outside, with what the players have since changed in the draft's `seats`.
    pub(super) fn seats_outside(&self, seats: &[SeatSettings]) -> Vec<SeatSettings> {
        fn latest<T: PartialEq>(outside: T, arranged: T, now: T) -> T {
            if now == arranged { outside } else { now }
        }
        let mut all = self.outside.clone();
        for (index, now) in seats.iter().enumerate() {
            match (all.get_mut(index), self.arranged.get(index)) {
                (Some(seat), Some(before)) => {
                    *seat = SeatSettings {
                        name: latest(&seat.name, &before.name, &now.name).clone(),
                        counter: latest(seat.counter, before.counter, now.counter),
                        computer: latest(seat.computer, before.computer, now.computer),
                        moving: latest(seat.moving, before.moving, now.moving),
                        questions: latest(seat.questions, before.questions, now.questions),
                    }
                }
                (Some(seat), None) => *seat = SeatSettings { counter: seat.counter, ..now.clone() },
                (None, _) => all.push(now.clone()),
            }
        }
        let mut taken = Vec::new();
        for seat in &mut all {
            seat.counter = seat.counter.or_free(&taken);
            taken.push(seat.counter);
        }
        all
    }

    pub fn free_seats(&self) -> usize {
        MAX_SEATS.saturating_sub(self.others().count())
    }
}
