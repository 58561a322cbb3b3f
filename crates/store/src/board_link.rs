//! A board as a link: a site's address, `#board=`, and the board's file, compressed.

use std::path::Path;

use text::phrase;

use super::Store;
use super::address::typed_address;
use super::board_file;
use super::boards::playable_somehow;
use super::named_board::{BoardSource, FileNotes, NamedBoard};
use super::notices::Outcome;
use super::packed_link::{BadLink, pack, unpack};
use super::twins::is_called;

/// What comes before the board in a link. A browser never sends what follows `#` to the server.
const MARK: &str = "#board=";
const LONGEST_SITE: usize = 1_000;

/// Where the game is on the web.
#[derive(Clone, Debug, PartialEq)]
pub struct Site(String);

impl Site {
    /// An address taken as it is, such as a browser gives for its own page.
    pub fn exactly(address: String) -> Self {
        Self(address)
    }

    /// Reads an address as people type or paste it: perhaps without `https://`, or a board's link.
    pub fn typed(text: &str) -> Option<Self> {
        let url = typed_address(text, |_| false)?;
        let host = url.authority().trim_matches('.');
        let is_sound = host.contains(['.', ':']) || host == "localhost";
        (is_sound && url.as_str().len() <= LONGEST_SITE).then(|| Self(url.into()))
    }

    pub(crate) fn link(&self, mark: &str, packed: &str) -> String {
        format!("{}{mark}{packed}", self.0)
    }
}

/// Whether it is meant as a board's link, sound or not.
pub fn is_board_link(text: &str) -> bool {
    text.contains(MARK)
}

impl NamedBoard {
    /// A link to this board on a site, unless it could not be played there. Any picture is left out.
    pub fn link_at(&self, site: &Site) -> Outcome<String> {
        playable_somehow(self.clone())
            .map_err(|error| phrase!("link-not-made", reason = error.into_cause()))?;
        let file = Self { picture: None, ..self.clone() }.to_file_text();
        Ok(site.link(MARK, &pack(file.as_bytes())))
    }

    /// Reads a board from its link, which may stand in a sentence or be broken into lines.
    pub fn from_link(text: &str) -> Outcome<Self> {
        let file = unpack(text, MARK).map_err(|fault| match fault {
            BadLink::Missing => phrase!("link-none"),
            BadLink::Damaged => phrase!("link-damaged"),
            BadLink::TooLong => phrase!("link-too-long"),
        })?;
        let board = board_file::parse(&file, Path::new(&phrase!("name-own-board").in_english()))
            .and_then(playable_somehow)
            .map_err(|error| phrase!("link-bad-board", reason = error.into_cause()))?;
        // A stranger's link may not name a file on this computer.
        Ok(Self { picture: None, source: BoardSource::Made, notes: FileNotes::default(), ..board })
    }
}

impl Store {
    /// Puts the link's board among the player's own, once, with a number if another has its name.
    /// If that fails there is a notice, and the board can still be played.
    pub fn import_link(&self, text: &str) -> Outcome<NamedBoard> {
        let board = NamedBoard::from_link(text)?;
        let is_the_same = |own: &NamedBoard| {
            (&own.board, &own.theme, &own.picture) == (&board.board, &board.theme, &None)
                && is_called(&own.name, &board.name)
        };
        if let Some(known) = self.boards().into_iter().find(is_the_same) {
            return Ok(known);
        }
        let board = NamedBoard { name: self.free_name(&board.name, None), ..board };
        let (name, file) = (board.file_name(), board.to_file_text());
        let dir = self.boards_dir();
        let kept = self.change(|folder| folder.add_file(&dir, name.as_ref(), file.as_bytes()));
        Ok(kept.and_then(|path| NamedBoard::read(&path).ok()).unwrap_or(board))
    }
}
