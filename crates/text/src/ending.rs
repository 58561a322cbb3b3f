//! The end of a game in words: places and awards.

use rules::{Award, Awarded, Ending, Game};

use crate::{Phrase, phrase};

/// "Red is second!" Places count from 1.
pub fn finished(name: Phrase, place: usize) -> Phrase {
    phrase!("place-taken", name = name, place = place)
}

/// The headline of a game that is over, unless one player has won it.
pub fn ending(game: &Game) -> Option<Phrase> {
    match game.ending()? {
        Ending::Won(_) => None,
        Ending::TeamHome => Some(phrase!("ending-team-home")),
        Ending::Nightfall => Some(phrase!("ending-nightfall")),
        Ending::Early => Some(phrase!("ending-early")),
    }
}

/// "2nd".
pub fn place(place: usize) -> Phrase {
    phrase!("place-short", place = place)
}

pub fn award_title(award: Award) -> Phrase {
    match award {
        Award::MostLadders => phrase!("award-most-ladders"),
        Award::LongestClimb => phrase!("award-longest-climb"),
        Award::LongestSlide => phrase!("award-longest-slide"),
        Award::MostSnakes => phrase!("award-most-snakes"),
        Award::BestComeback => phrase!("award-best-comeback"),
        Award::MostSixes => phrase!("award-most-sixes"),
        Award::MostSteps => phrase!("award-most-steps"),
        Award::LongestLead => phrase!("award-longest-lead"),
        Award::NoSnakes => phrase!("award-no-snakes"),
        Award::GoodSport => phrase!("award-good-sport"),
        Award::MostShared => phrase!("award-most-shared"),
        Award::MostLaddersFound => phrase!("award-most-ladders-found"),
        Award::MostSnakesSpotted => phrase!("award-most-snakes-spotted"),
        Award::MostBroughtHome => phrase!("award-most-brought-home"),
    }
}

/// "Climbed 3 ladders".
pub fn award_reason(Awarded { award, figure }: Awarded) -> Phrase {
    match award {
        Award::MostLadders => phrase!("award-most-ladders-reason", ladders = figure),
        Award::LongestClimb => phrase!("award-longest-climb-reason", squares = figure),
        Award::LongestSlide => phrase!("award-longest-slide-reason", squares = figure),
        Award::MostSnakes => phrase!("award-most-snakes-reason", snakes = figure),
        Award::BestComeback => phrase!("award-best-comeback-reason", squares = figure),
        Award::MostSixes => phrase!("award-most-sixes-reason", sixes = figure),
        Award::MostSteps => phrase!("award-most-steps-reason", squares = figure),
        Award::LongestLead => phrase!("award-longest-lead-reason", rolls = figure),
        Award::NoSnakes => phrase!("award-no-snakes-reason"),
        Award::GoodSport => phrase!("award-good-sport-reason", rolls = figure),
        Award::MostShared => phrase!("award-most-shared-reason", rolls = figure),
        Award::MostLaddersFound => phrase!("award-most-ladders-found-reason", ladders = figure),
        Award::MostSnakesSpotted => phrase!("award-most-snakes-spotted-reason", snakes = figure),
        Award::MostBroughtHome => phrase!("award-most-brought-home-reason", friends = figure),
    }
}
