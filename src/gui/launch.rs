//! Turns the command line and the remembered settings into the first screen. Bad input is refused
//! here, before any window opens.

use bevy::prelude::*;

use super::dealer::{Begin, Deck};
use super::prefs::{Disk, Look, Prefs, Remembered};
use super::setup::Draft;
use crate::art::Theme;
use crate::flags::{BadInput, WindowFlags};
use crate::narration::window as words;
use crate::store::{Settings, Store};

pub(super) struct Launch {
    store: Store,
    remembered: Settings,
    /// The remembered settings, as the flags change them for this launch.
    pub settings: Settings,
    deck: Deck,
    draft: Draft,
    first_game: Option<Begin>,
}

impl Launch {
    pub fn new(flags: &WindowFlags, store: Store) -> Result<Self, BadInput> {
        let remembered = store.settings();
        let settings = Settings {
            theme: flags.theme.as_deref().map_or(Ok(remembered.theme.clone()), theme_id)?,
            speed: flags.speed.unwrap_or(remembered.speed),
            window_size: flags.size.or(remembered.window_size),
            fullscreen: flags.fullscreen || (remembered.fullscreen && flags.size.is_none()),
            ..remembered.clone()
        };
        let game = &flags.game;
        let mut deck = Deck::new(game);
        let (seats, resumed) = (game.seats(), game.resumed_game(&store)?);
        let mut draft = Draft::remembered(&settings, &store, deck.seed());
        if game.rules.any_given() || seats.is_some() {
            (draft.mode, draft.rules) = (game.rules.mode(), game.rules.rules());
            draft.choose_board(game.rules.chosen_board(&store)?, &store, deck.seed());
        }
        draft.level = game.level.unwrap_or(draft.level);
        let first_game = match (resumed, seats) {
            (Some(saved), _) => Some(Begin::resuming(saved, &store)),
            (None, Some(seats)) => {
                draft.seat(&seats);
                if !game.auto && store.saved_game().is_some_and(|saved| saved.has_begun()) {
                    store.notify(words::OLD_GAME_KEPT);
                }
                Some(deck.deal(&store, draft.mode, draft.board.clone(), draft.rules, seats)?)
            }
            (None, None) => None,
        };
        Ok(Self { store, remembered, settings, deck, draft, first_game })
    }

    pub fn install(self, app: &mut App) {
        let mut first_game = self.first_game;
        app.insert_resource(Disk(self.store))
            .insert_resource(Look::of(&self.settings))
            .insert_resource(Remembered::new(self.remembered, self.settings.clone()))
            .insert_resource(Prefs(self.settings))
            .insert_resource(self.deck)
            .insert_resource(self.draft)
            .add_systems(Startup, move |mut commands: Commands| {
                if let Some(begin) = first_game.take() {
                    commands.trigger(begin);
                }
            });
    }
}

fn theme_id(typed: &str) -> Result<String, BadInput> {
    let theme = Theme::named(&typed.to_lowercase()).ok_or_else(|| {
        let ids: Vec<&str> = Theme::all().iter().map(|theme| theme.id.as_str()).collect();
        BadInput(format!("there is no theme {typed:?}; the themes are {}", ids.join(", ")))
    })?;
    Ok(theme.id.clone())
}
