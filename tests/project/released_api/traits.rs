//! The traits that each public type has.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use snakes_and_ladders::odds::{Odds, OddsError, Simulated, Simulation};
use snakes_and_ladders::rules::{
    Board, BoardError, Cell, Counter, Dice, Entry, Face, FaceError, Finish, Game, GameError, Jump,
    Jumps, Level, Mode, Motion, Move, NameError, Random, Refusal, Rolled, Rules, Seat, Sixes,
    Unplayable,
};

/// Compiles only if each type has the traits given, and those that every public type has.
macro_rules! have {
    ([$($kind:ty),+]: $($traits:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($traits)+,
            {
            }
            $(check::<$kind>();)+
        };
    };
}

have!([Random, Simulation]: Sized);
have!([Odds]: Clone);
have!([Simulated]: Clone + PartialEq);
have!([Dice, Game, Move, Rolled, Seat]: Clone + Eq);
have!([Board]: Clone + Eq + Hash);

have!([Motion]: Copy + Eq + Serialize + DeserializeOwned);
have!([Counter]: Copy + Eq + Hash + Serialize + DeserializeOwned);
have!([Jump, Face]: Copy + Ord + Hash + Serialize + DeserializeOwned);
have!(
    [Entry, Finish, Jumps, Level, Mode, Rules, Sixes]:
    Copy + Default + Eq + Hash + Serialize + DeserializeOwned
);

have!([Jump]: From<[Cell; 2]>);
have!([[Cell; 2]]: From<Jump>);
have!([Face]: Display + FromStr<Err = FaceError> + TryFrom<u8, Error = FaceError>);
have!([u8]: From<Face>);

have!([BoardError, FaceError, NameError, Unplayable]: Clone + Eq + Error);
have!([GameError, OddsError]: Clone + Eq + Error + From<Unplayable>);
have!([Refusal]: Copy + Eq + Error);
