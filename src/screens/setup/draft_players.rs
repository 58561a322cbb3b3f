//! The players of the game that Setup is putting together.

use rules::{
    Counter, MAX_SEATS, NameError, Outfit, QuestionSet, Seat, computers_at, fill_seats_at,
    player_key,
};
use store::SeatSettings;

use super::draft::Draft;
use super::draft_seat::DraftSeat;
use super::seating::{Other, Seating};

impl Draft {
    /// How many will play: at least two, since a lone player has the computer to play with.
    pub fn seat_count(&self) -> usize {
        self.rows().max(2)
    }

    /// How many players there are here and at a room's other devices.
    pub fn rows(&self) -> usize {
        self.seats_here() + self.others().count()
    }

    /// How many of the draft's seats are to be played.
    pub fn seats_here(&self) -> usize {
        let room = self.room.as_ref();
        let most = room.map_or(MAX_SEATS, |room| room.players.min(room.free_seats()));
        self.seats.len().min(most)
    }

    /// A seat's number among all the players, by which an unnamed one is known.
    pub fn number_of(&self, seat: usize) -> usize {
        self.room.as_ref().map_or(0, |it| it.before.len()) + seat + 1
    }

    pub fn others(&self) -> impl Iterator<Item = &Other> {
        self.room.iter().flat_map(Seating::others)
    }

    pub fn seat(&mut self, seats: &[Seat]) {
        self.seats = seats.iter().map(|seat| SeatSettings::from(seat).into()).collect();
    }

    /// Makes these the draft's first players, unless they already are.
    pub fn bring(&mut self, seats: &[Seat]) {
        for (index, seat) in seats.iter().enumerate() {
            match self.seats.get_mut(index) {
                Some(own) if own.name.trim() == seat.name() => {}
                Some(own) => *own = SeatSettings::from(seat).into(),
                None => self.seats.push(SeatSettings::from(seat).into()),
            }
        }
    }

    /// Sets how many play here. Those who stay out of a room are still remembered.
    pub fn set_seat_count(&mut self, count: usize) {
        self.room.iter_mut().for_each(|room| room.players = count);
        while self.room.is_none() && self.seats.len() > count {
            self.spare_seats.extend(self.seats.pop());
        }
        self.spare_seats.iter_mut().for_each(DraftSeat::vacate);
        while self.seats.len() < count {
            let questions = self.questions_for_all().flatten();
            let unnamed = SeatSettings { questions, ..SeatSettings::person(Counter::Fox) };
            let is_seated = |spare: &DraftSeat| {
                let mut seated = self.seats.iter().filter_map(DraftSeat::player);
                seated.any(|it| player_key(&it.name) == player_key(&spare.name))
            };
            let spare = self.spare_seats.pop().filter(|spare| !is_seated(spare));
            let mut seat = spare.unwrap_or(unnamed.into());
            let here = self.seats.iter().map(|other| other.counter);
            let taken = Vec::from_iter(here.chain(self.others().map(|it| it.seat.counter())));
            seat.counter = seat.counter.or_free(&taken);
            self.seats.push(seat);
        }
    }

    pub fn people(&self) -> impl Iterator<Item = (usize, &DraftSeat)> {
        let here = self.seats.iter().take(self.seats_here().max(1));
        here.enumerate().filter(|(_, seat)| seat.computer.is_none())
    }

    pub fn has_questions(&self) -> bool {
        self.people().any(|(_, seat)| seat.questions.is_some())
    }

    /// What every person is asked, if that is the same for all.
    pub fn questions_for_all(&self) -> Option<Option<QuestionSet>> {
        let mut sets = self.people().map(|(_, seat)| seat.questions);
        let first = sets.next().unwrap_or(self.seats.first()?.questions);
        sets.all(|set| set == first).then_some(first)
    }

    /// Changes one seat's questions, or else everybody's but a known player's who is sitting out.
    pub fn change_questions(
        &mut self,
        only: Option<usize>,
        change: impl Fn(Option<QuestionSet>) -> Option<QuestionSet>,
    ) {
        let here = self.seats_here().max(1);
        for (index, seat) in self.seats.iter_mut().chain(&mut self.spare_seats).enumerate() {
            if only.map_or(index < here || seat.id().is_none(), |only| only == index) {
                seat.questions = change(seat.questions);
            }
        }
    }

    /// Each seat's own character or, where that is taken, a free one. A room's other devices have
    /// the first choice, and then the known players.
    pub fn outfits(&self) -> Vec<Outfit> {
        let kept = self.room.as_ref().map_or(&[][..], |room| &room.counters);
        let mut outfits = Vec::from_iter(self.seats.iter().map(|seat| seat.choices().outfit()));
        outfits.iter_mut().zip(kept).for_each(|(outfit, &kept)| outfit.counter = kept);
        let mut order = Vec::from_iter(0..outfits.len());
        order.sort_by_key(|&it| (it >= self.seats_here(), self.seats[it].id().is_none()));
        let mut taken = Vec::from_iter(self.others().map(|it| it.seat.counter()));
        for index in order {
            outfits[index].counter = outfits[index].counter.or_free(&taken);
            taken.push(outfits[index].counter);
        }
        outfits
    }

    pub fn counters(&self) -> Vec<Counter> {
        self.outfits().iter().map(|outfit| outfit.counter).collect()
    }

    /// Gives a seat a counter, swapping with whoever here had it. Another device's cannot be taken.
    pub fn give_counter(&mut self, seat: usize, counter: Counter) {
        let counters = self.counters();
        if seat >= counters.len() || self.others().any(|it| it.seat.counter() == counter) {
            return;
        }
        let owner = counters.iter().take(self.seats_here()).position(|&it| it == counter);
        for (index, new) in
            owner.map(|it| (it, counters[seat])).into_iter().chain([(seat, counter)])
        {
            self.seats[index].counter = new;
            let kept = self.room.as_mut().and_then(|room| room.counters.get_mut(index));
            kept.into_iter().for_each(|kept| *kept = new);
        }
    }

    /// Everybody who will play, with a computer for a lone player.
    pub fn players(&self) -> Result<Vec<Seat>, NameError> {
        let Seating { before, after, .. } = self.room.clone().unwrap_or_default();
        let [before, after] = [before, after].map(|it| it.into_iter().map(|other| other.seat));
        Ok(fill_seats_at(before.chain(self.own_players()?).chain(after).collect(), self.level))
    }

    pub fn own_players(&self) -> Result<Vec<Seat>, NameError> {
        let seats = self.seats.iter().zip(self.counters()).take(self.seats_here()).map(
            |(seat, counter)| {
                let named = if seat.computer.is_some() { Seat::computer } else { Seat::person };
                let is_to_be_had =
                    |&set: &_| set != QuestionSet::OWN || self.question_file.is_some();
                let named = named(seat.spelling())?.with_counter(counter).with_moving(seat.moving);
                Ok(named.wearing(seat.wearing).with_questions(seat.questions.filter(is_to_be_had)))
            },
        );
        Ok(computers_at(seats.collect::<Result<_, _>>()?, self.level))
    }
}
