//! The boards that come with the game.

use rules::{Board, Die, Finish, Mode, Rules};

use super::board_file;
use super::named_board::{BoardSource, NamedBoard};

pub(crate) const SHUFFLE: &str = "Shuffle";
pub(crate) const SURPRISE: &str = "Surprise";
const BUNNY_HOP: &str = "bunny-hop";
const BUNNY_HOP_FILE: &str = include_str!("../../../assets/boards/bunny-hop.toml");
/// The first release's boards, which no file can replace. A player's may share any other's name.
const ORIGINALS: [&str; 3] = ["classic", BUNNY_HOP, "jungle-trek"];

/// Each built-in board's id and file, in the order of the picker.
const BUILT_IN: [(&str, &str); 6] = [
    ("classic", include_str!("../../../assets/boards/classic.toml")),
    ("first-steps", include_str!("../../../assets/boards/first-steps.toml")),
    (BUNNY_HOP, BUNNY_HOP_FILE),
    ("coral-reef", include_str!("../../../assets/boards/coral-reef.toml")),
    ("star-voyage", include_str!("../../../assets/boards/star-voyage.toml")),
    ("jungle-trek", include_str!("../../../assets/boards/jungle-trek.toml")),
];

impl NamedBoard {
    /// The board that a mode plays on unless another is chosen. Only Shuffle's depends on `seed`.
    pub fn of_mode(mode: Mode, seed: u64) -> Self {
        match mode {
            Mode::Classic => Self::embedded(BUILT_IN[0]),
            Mode::Shuffle => {
                Self { source: BoardSource::Shuffle, ..Self::new(SHUFFLE, Board::shuffle(seed)) }
            }
        }
    }

    /// A board that was made on the spot.
    pub fn surprise(board: Board) -> Self {
        Self::new(SURPRISE, board)
    }

    /// Classic, then the others from the shortest to the longest.
    pub fn built_in() -> Vec<Self> {
        BUILT_IN.map(Self::embedded).into()
    }

    /// The board of a short team game before bed.
    pub fn bedtime() -> Self {
        Self::embedded((BUNNY_HOP, BUNNY_HOP_FILE))
    }

    /// The rules that the window's Setup offers with this board, in place of `usual`. A board for
    /// little ones is finished by any high roll, and the smallest take the small die if they can.
    pub fn suggested_rules(&self, usual: Rules) -> Rules {
        let is_bunny_hop = matches!(&self.source, BoardSource::BuiltIn(id) if id == BUNNY_HOP);
        let any_high_roll = Rules { finish: Finish::Pass, ..usual };
        let small_die = Rules { die: Die::Small, ..any_high_roll }.reconciled();
        let offers = [
            self.board.is_for_first_steps().then_some(small_die),
            (self.board.is_for_first_steps() || is_bunny_hop).then_some(any_high_roll),
        ];
        let is_playable = |rules: &Rules| self.board.check_playable(rules).is_ok();
        offers.into_iter().flatten().find(is_playable).unwrap_or(usual)
    }

    pub(crate) fn built_in_with_id(id: &str) -> Option<Self> {
        BUILT_IN.into_iter().find(|&(known, _)| known == id).map(Self::embedded)
    }

    /// Whether a player's own board of the same name takes its place.
    pub(crate) fn can_be_replaced(&self) -> bool {
        matches!(&self.source, BoardSource::BuiltIn(id) if !ORIGINALS.contains(&id.as_str()))
    }

    fn embedded((id, file): (&str, &str)) -> Self {
        let board = board_file::parse(file.as_bytes(), id.as_ref());
        let board = board.expect("a test reads every built-in board");
        Self { source: BoardSource::BuiltIn(id.to_owned()), ..board }
    }
}
