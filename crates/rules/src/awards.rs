//! End-of-game awards: something true and kind to say of each player's game.

use serde::{Deserialize, Serialize};

use super::Game;
use super::feats::Feats;

/// The interest score of a remarkable figure. A greater figure scores no more.
const REMARKABLE: u32 = 100;
/// The interest score of `NoSnakes`. It is fixed, as that award has no figure to judge it by.
const NO_SNAKES_INTEREST: u32 = 70;

/// What a sticker is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Award {
    MostLadders,
    LongestClimb,
    LongestSlide,
    MostSnakes,
    BestComeback,
    MostSixes,
    MostSteps,
    LongestLead,
    NoSnakes,
    GoodSport,
    /// This and those after it are for helping, in a team game.
    MostShared,
    MostLaddersFound,
    MostSnakesSpotted,
    MostBroughtHome,
}

/// An award, with the player's own count of what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Awarded {
    pub award: Award,
    pub figure: u32,
}

impl Award {
    pub const ALL: [Self; 14] = [
        Self::MostLadders,
        Self::LongestClimb,
        Self::LongestSlide,
        Self::MostSnakes,
        Self::BestComeback,
        Self::MostSixes,
        Self::MostSteps,
        Self::LongestLead,
        Self::NoSnakes,
        Self::GoodSport,
        Self::MostShared,
        Self::MostLaddersFound,
        Self::MostSnakesSpotted,
        Self::MostBroughtHome,
    ];

    /// Whether a game of this kind gives it. A team has none that set one friend against another.
    fn is_given_in(self, game: &Game) -> bool {
        let is_for_any = matches!(self, Self::MostSixes | Self::MostSteps | Self::GoodSport);
        is_for_any || (self >= Self::MostShared) == game.team().is_some()
    }

    fn figure(self, feats: &Feats) -> u32 {
        match self {
            Self::MostLadders | Self::MostLaddersFound => feats.ladders,
            Self::LongestClimb => feats.longest_climb,
            Self::LongestSlide => feats.longest_slide,
            Self::MostSnakes | Self::NoSnakes => feats.snakes,
            Self::BestComeback => feats.comeback,
            Self::MostSixes => feats.sixes,
            Self::MostSteps => feats.steps,
            Self::LongestLead => feats.rolls_in_front,
            Self::GoodSport => feats.rolls,
            Self::MostShared => feats.rolls_shared,
            Self::MostSnakesSpotted => feats.snakes_spotted,
            Self::MostBroughtHome => feats.brought_home,
        }
    }

    /// Scores how much a player would like this award, or `None` if they have not earned it.
    fn interest(self, game: &Game, own: &Feats, everybody: &[Feats]) -> Option<u32> {
        let cells = u32::from(game.board().cells());
        let remarkable = match self {
            _ if !self.is_given_in(game) => return None,
            Self::GoodSport => return Some(0),
            Self::MostBroughtHome => 2,
            Self::MostLaddersFound | Self::MostSnakesSpotted => 3,
            Self::MostShared => cells / 8 + 1,
            Self::NoSnakes => {
                let had_to_dodge = own.steps > 0 && game.board().snakes().next().is_some();
                return (had_to_dodge && own.snakes == 0).then_some(NO_SNAKES_INTEREST);
            }
            Self::MostLadders | Self::MostSnakes => 5,
            Self::MostSixes => 10,
            Self::LongestClimb | Self::LongestSlide | Self::BestComeback => cells / 2,
            Self::LongestLead => cells,
            Self::MostSteps => 3 * cells,
        };
        let figure = self.figure(own);
        let figures = || everybody.iter().map(|feats| self.figure(feats));
        let sharers = figures().filter(|&other| other == figure).count() as u32;
        (figure > 0 && figures().all(|other| other <= figure))
            .then(|| 1 + REMARKABLE * figure.min(remarkable) / remarkable / sharers)
    }
}

/// One award for each seat, judged on the moves up to the win. A game that was ended too soon to
/// count has none.
///
/// Players get different awards where they have earned them. After that the highest total interest
/// decides, and the interest of those who did not win counts double.
pub fn awards(game: &Game) -> Vec<Awarded> {
    if game.is_over() && !game.counts() {
        return Vec::new();
    }
    let everybody = Feats::of(game);
    let mut deals = vec![(Vec::new(), 0)];
    for (player, own) in everybody.iter().enumerate() {
        let weight = if game.winner() == Some(player) { 1 } else { 2 };
        let earned = Award::ALL.into_iter().filter_map(|award| {
            let interest = weight * award.interest(game, own, &everybody)?;
            Some((Awarded { award, figure: award.figure(own) }, interest))
        });
        let extend = |(awarded, interest)| {
            deals
                .iter()
                .map(move |(deal, total)| ([&deal[..], &[awarded]].concat(), total + interest))
        };
        deals = earned.flat_map(extend).collect();
    }
    let best = deals.into_iter().max_by_key(|(deal, interest)| (variety(deal), *interest));
    best.map(|(deal, _)| deal).unwrap_or_default()
}

/// How many different awards are in `deal`, and how many are not the fallback, `GoodSport`.
fn variety(deal: &[Awarded]) -> (usize, usize) {
    let is_given = |award: &&Award| deal.iter().any(|it| it.award == **award);
    let earned = deal.iter().filter(|it| it.award != Award::GoodSport);
    (Award::ALL.iter().filter(is_given).count(), earned.count())
}
