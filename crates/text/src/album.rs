//! The album in words: the things to wear, and how they and the stickers are earned.

use rules::{Accessory, Award, Goal};

use crate::{Phrase, phrase};

pub fn accessory(it: Accessory) -> Phrase {
    match it {
        Accessory::PartyHat => phrase!("accessory-party-hat"),
        Accessory::BowTie => phrase!("accessory-bow-tie"),
        Accessory::Sunglasses => phrase!("accessory-sunglasses"),
        Accessory::Cap => phrase!("accessory-cap"),
        Accessory::Scarf => phrase!("accessory-scarf"),
        Accessory::Daisies => phrase!("accessory-daisies"),
        Accessory::WizardHat => phrase!("accessory-wizard-hat"),
        Accessory::Bow => phrase!("accessory-bow"),
        Accessory::PirateHat => phrase!("accessory-pirate-hat"),
        Accessory::Headphones => phrase!("accessory-headphones"),
        Accessory::ChefHat => phrase!("accessory-chef-hat"),
        Accessory::Bandana => phrase!("accessory-bandana"),
        Accessory::CowboyHat => phrase!("accessory-cowboy-hat"),
        Accessory::TopHat => phrase!("accessory-top-hat"),
        Accessory::SunHat => phrase!("accessory-sun-hat"),
        Accessory::ExplorerHat => phrase!("accessory-explorer-hat"),
        Accessory::Snorkel => phrase!("accessory-snorkel"),
        Accessory::StarBoppers => phrase!("accessory-star-boppers"),
        Accessory::Nightcap => phrase!("accessory-nightcap"),
        Accessory::PropellerCap => phrase!("accessory-propeller-cap"),
        Accessory::Beret => phrase!("accessory-beret"),
        Accessory::HeroMask => phrase!("accessory-hero-mask"),
    }
}

/// How an accessory was earned or, if `left` is not 0, what is still to do.
pub fn goal(goal: Goal, left: usize) -> Phrase {
    let on = |board: Phrase| phrase!("goal-board", board = board);
    match (goal, left) {
        (Goal::Games(games), 0) => phrase!("goal-games-done", games = games),
        (Goal::Games(games), _) if games == left => phrase!("goal-first-games", games = games),
        (Goal::Games(_), _) => phrase!("goal-games", games = left),
        (Goal::World(id), 0) => phrase!("goal-world-done", id = Phrase::keyword(id)),
        (Goal::World("meadow"), _) => on(phrase!("name-bunny-hop")),
        (Goal::World("jungle"), _) => on(phrase!("name-jungle-trek")),
        (Goal::World("sea"), _) => on(phrase!("name-coral-reef")),
        (Goal::World("space"), _) => on(phrase!("name-star-voyage")),
        (Goal::World(_), _) => phrase!("goal-night"),
        (Goal::Shuffle, 0) => phrase!("goal-shuffle-done"),
        (Goal::Shuffle, _) => on(phrase!("mode-shuffle")),
        (Goal::OwnBoard, 0) => phrase!("goal-own-board-done"),
        (Goal::OwnBoard, _) => phrase!("goal-own-board"),
        (Goal::Characters(count), 0) => phrase!("goal-characters-done", count = count),
        (Goal::Characters(_), _) => phrase!("goal-characters", count = left),
    }
}

/// How a sticker is earned.
pub fn award_goal(award: Award) -> Phrase {
    match award {
        Award::MostLadders => phrase!("award-most-ladders-goal"),
        Award::LongestClimb => phrase!("award-longest-climb-goal"),
        Award::LongestSlide => phrase!("award-longest-slide-goal"),
        Award::MostSnakes => phrase!("award-most-snakes-goal"),
        Award::BestComeback => phrase!("award-best-comeback-goal"),
        Award::MostSixes => phrase!("award-most-sixes-goal"),
        Award::MostSteps => phrase!("award-most-steps-goal"),
        Award::LongestLead => phrase!("award-longest-lead-goal"),
        Award::NoSnakes => phrase!("award-no-snakes-goal"),
        Award::GoodSport => phrase!("award-good-sport-goal"),
        Award::MostShared => phrase!("award-most-shared-goal"),
        Award::MostLaddersFound => phrase!("award-most-ladders-found-goal"),
        Award::MostSnakesSpotted => phrase!("award-most-snakes-spotted-goal"),
        Award::MostBroughtHome => phrase!("award-most-brought-home-goal"),
    }
}
