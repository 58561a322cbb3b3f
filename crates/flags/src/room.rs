//! The flags that open a room, or enter one.

use clap::{ArgGroup, Args, value_parser};
use net::{Party, Refusal, RoomLink, ServerAddress};
use rules::{GameError, MAX_SEATS, Seat, player_key};
use text::phrase;

use super::{BadInput, GameFlags, RulesFlags};

const HEADING: &str = "Playing together";
const USUAL_GUESTS: u8 = 1;
const THE_HOSTS_TO_CHOOSE: [&str; 4] = ["guests", "questions", "ask", "play_on"];

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
#[command(group = ArgGroup::new("room").args(["host", "join"]))]
pub struct RoomFlags {
    /// Open a room on this server, and give its link
    #[arg(long, help_heading = HEADING, value_name = "URL", value_parser = parse_address)]
    pub host: Option<ServerAddress>,

    /// Start once so many other devices have joined [default: 1]
    #[arg(long, help_heading = HEADING, value_name = "N", requires = "host")]
    #[arg(value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    guests: Option<u8>,

    /// Take seats in a room or a class, or go back to those that you have there
    #[arg(long, help_heading = HEADING, value_name = "LINK", value_parser = parse_link)]
    #[arg(conflicts_with_all = THE_HOSTS_TO_CHOOSE, conflicts_with_all = RulesFlags::IDS)]
    pub join: Option<RoomLink>,

    /// Take no seat in the room
    #[arg(long, help_heading = HEADING, requires = "room")]
    #[arg(conflicts_with_all = ["player", "computer"])]
    pub watch: bool,
}

impl RoomFlags {
    pub fn are_given(&self) -> bool {
        self.host.is_some() || self.join.is_some()
    }

    /// Refuses flags that control the dice when a room is asked for, as only its server rolls.
    pub fn check_beside(&self, game: &GameFlags) -> Result<(), BadInput> {
        let flag = game.flag_that_fixes_the_dice().filter(|_| self.are_given());
        flag.map_or(Ok(()), |flag| Err(BadInput(phrase!("flag-room-rolls", flag = flag))))
    }

    /// How many guests to wait for, checked to fit beside the host's `seats`.
    pub fn guests(&self, seats: usize) -> Result<usize, BadInput> {
        let guests = usize::from(self.guests.unwrap_or(USUAL_GUESTS));
        match seats + guests {
            0 => Err(GameError::Seats(0).into()),
            1..=MAX_SEATS => Ok(guests),
            _ => Err(Refusal::Full.into()),
        }
    }

    /// Whether the flags ask to rejoin as `party`: by its names, or by no names and no `--watch`.
    pub fn mean(&self, given: &[Seat], party: &Party) -> bool {
        let key = |seat: &Seat| player_key(seat.name());
        let has_the_names = party.seats.iter().map(key).eq(given.iter().map(key));
        match (self.watch, party.seats.is_empty()) {
            (true, is_empty) => is_empty,
            (false, is_empty) => !is_empty && (has_the_names || given.is_empty()),
        }
    }
}

pub fn parse_address(typed: &str) -> Result<ServerAddress, String> {
    ServerAddress::typed(typed).ok_or_else(|| phrase!("flag-bad-address").to_string())
}

fn parse_link(typed: &str) -> Result<RoomLink, String> {
    RoomLink::typed(typed).ok_or_else(|| phrase!("flag-bad-link").to_string())
}
