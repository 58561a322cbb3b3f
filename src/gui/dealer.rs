//! Starts games: new, again or resumed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::GameState;
use super::board_art::BoardArt;
use super::board_map::BoardMap;
use super::jobs::Workers;
use super::menus::Menu;
use super::notices::Notice;
use super::playing::{Adviser, Shown, Turn, TurnOrder};
use super::prefs::Disk;
use crate::flags::GameFlags;
use crate::rules::{Dice, Face, GameError, Mode, Rules, Seat};
use crate::session::{Seeds, Session};
use crate::store::{BoardSource, NamedBoard, SavedGame, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin);
}

/// What the next game will be dealt from. Its seed is known ahead, so that Setup can show the board.
#[derive(Resource)]
pub(super) struct Deck {
    seed: u64,
    later_seeds: Seeds,
    given_dice: Vec<Face>,
    auto: bool,
    json: bool,
}

impl Deck {
    pub fn new(flags: &GameFlags) -> Self {
        let mut later_seeds = flags.seeds();
        let (seed, given_dice) = (later_seeds.next_seed(), flags.dice.clone());
        Self { seed, later_seeds, given_dice, auto: flags.auto, json: flags.json }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn skip_seed(&mut self) {
        self.seed = self.later_seeds.next_seed();
    }

    /// Whether a new game will take the saved one's place.
    pub fn keeps_games(&self) -> bool {
        !self.auto
    }

    pub fn deal(
        &mut self,
        store: &Store,
        mode: Mode,
        art: BoardArt,
        rules: Rules,
        seats: Vec<Seat>,
    ) -> Result<Begin, GameError> {
        let dice = Dice::new(self.seed).starting_with(self.given_dice.iter().copied());
        let board = art.named().clone();
        let session = Session::start(store, mode, board, rules, seats, dice, self.keeps_games())?;
        self.given_dice.clear();
        self.skip_seed();
        Ok(Begin(Some((session, art))))
    }
}

/// Puts a game on the table, in place of whatever is there.
#[derive(Event)]
pub(super) struct Begin(Option<(Session, BoardArt)>);

impl Begin {
    pub fn resuming(saved: SavedGame, store: &Store) -> Self {
        let art = BoardArt::new(saved.board.clone(), store);
        Self(Some((Session::resume(store, saved), art)))
    }
}

#[derive(SystemParam)]
pub(super) struct Dealer<'w, 's> {
    commands: Commands<'w, 's>,
    deck: ResMut<'w, Deck>,
    disk: Res<'w, Disk>,
}

impl Dealer<'_, '_> {
    /// Starts a game, or tells the player why it cannot start.
    pub fn start(&mut self, mode: Mode, art: BoardArt, rules: Rules, seats: Vec<Seat>) {
        match self.deck.deal(&self.disk, mode, art, rules, seats) {
            Ok(begin) => self.commands.trigger(begin),
            Err(why) => self.commands.trigger(Notice::sentence(&why)),
        }
    }

    /// The same players and rules; in Shuffle, a new board.
    pub fn again(&mut self, last: &TurnOrder) {
        let art = match last.art.named().source {
            BoardSource::Shuffle => {
                BoardArt::new(NamedBoard::of_mode(Mode::Shuffle, self.deck.seed), &self.disk)
            }
            _ => last.art.clone(),
        };
        self.start(last.session.mode(), art, *last.game().rules(), last.game().seats().to_vec());
    }

    pub fn resume(&mut self, saved: SavedGame) {
        self.commands.trigger(Begin::resuming(saved, &self.disk));
    }
}

fn begin(mut begin: On<Begin>, mut commands: Commands, deck: Res<Deck>, workers: Res<Workers>) {
    let Some((session, art)) = begin.event_mut().0.take() else { return };
    BoardMap::make(&mut commands, &workers, art.clone());
    commands.insert_resource(Shown::of(session.game()));
    commands.insert_resource(Adviser::default());
    commands.insert_resource(TurnOrder {
        session,
        art,
        auto: deck.auto,
        json: deck.json,
        unshown: None,
    });
    // Set even when they do not change, so that a restart clears away the old game.
    commands.set_state(GameState::Playing);
    commands.set_state(Turn::Starting);
    commands.set_state(Menu::Closed);
}
