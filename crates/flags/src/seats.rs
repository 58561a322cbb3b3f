//! `--player` and `--computer`, which take turns in the order they were given.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use rules::{GameError, MAX_SEATS, Seat};

use super::for_clap;

pub(crate) const PLAYER: &str = "player";
pub(crate) const COMPUTER: &str = "computer";

/// The seats given, in order. Parsed by hand, as derived flags forget how two were interleaved.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatFlags(pub Vec<Seat>);

impl Args for SeatFlags {
    fn augment_args(command: Command) -> Command {
        let seat = |id| Arg::new(id).long(id).value_name("NAME").action(ArgAction::Append);
        command.args([
            seat(PLAYER)
                .value_parser(|name: &str| Seat::person(name).map_err(|error| for_clap(&error)))
                .help("Seat a person; repeat it, with --computer, in turn order"),
            seat(COMPUTER)
                .value_parser(|name: &str| Seat::computer(name).map_err(|error| for_clap(&error)))
                .help("Seat a computer"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SeatFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |id| {
            let seats = matches.get_many::<Seat>(id).into_iter().flatten().cloned();
            matches.indices_of(id).into_iter().flatten().zip(seats)
        };
        let mut seats: Vec<(usize, Seat)> = given(PLAYER).chain(given(COMPUTER)).collect();
        if seats.len() > MAX_SEATS {
            let reason = for_clap(&GameError::Seats(seats.len()));
            return Err(clap::Error::raw(ErrorKind::TooManyValues, reason));
        }
        seats.sort_by_key(|(place, _)| *place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
