//! The short numbers of the classes whose doors are open.

use std::collections::HashMap;

use platform::random_number;

use crate::link::{NUMBER_LENGTHS, RoomCode};

/// At most one in so many numbers of each length is in use: 9 of six digits, 90 of seven, and so
/// on. An address may try fewer than 1,000 wrong ones a day, so its chance is under 1%.
const SPARSENESS: u64 = 100_000;

/// Each number in use, with its class's code.
#[derive(Default)]
pub(crate) struct Numbers(HashMap<RoomCode, RoomCode>);

impl Numbers {
    pub fn class_of(&self, number: &RoomCode) -> Option<RoomCode> {
        self.0.get(number).cloned()
    }

    /// Gives a class its `old` number if that can be done, and otherwise one of the shortest.
    pub fn claim(&mut self, class: &RoomCode, old: Option<RoomCode>) -> Option<RoomCode> {
        self.release(class);
        let length_of = |number: &RoomCode| number.to_string().len();
        let lowest = |length: usize| 10_u64.pow(length as u32 - 1);
        let has_space = |length: &usize| {
            let used = self.0.keys().filter(|number| length_of(number) == *length).count();
            (used as u64) < 9 * lowest(*length) / SPARSENESS
        };
        let lowest = lowest(NUMBER_LENGTHS.clone().find(has_space)?);
        let draw = || (lowest + random_number() % (9 * lowest)).to_string().try_into().ok();
        let old = old.filter(|old| old.is_a_number() && has_space(&length_of(old)));
        let mut numbers = old.into_iter().chain(std::iter::from_fn(draw));
        let number = numbers.find(|number| !self.0.contains_key(number))?;
        self.0.insert(number.clone(), class.clone());
        Some(number)
    }

    pub fn release(&mut self, class: &RoomCode) {
        self.0.retain(|_, code| code != class);
    }
}
