//! Who plays after whom.

use crate::prelude::*;

/// The players of the game on the screen, in the order of their turns.
#[derive(Resource, Deref)]
pub(crate) struct TurnOrder(pub Vec<Seat>);
