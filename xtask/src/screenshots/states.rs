//! Setup, Playing and Won: one whole game in each mode, photographed in every theme.

use anyhow::Result;
use window_driver::Game;

use super::studio::{Studio, USUAL_THEME, play_until, press};

const STATES: [&str; 3] = ["Setup", "Playing", "Won"];
/// After four rounds two counters share a cell.
const MID_GAME_MOVES: usize = 12;

/// Controls to press, each with the dialog that is then open.
type Route = &'static [(&'static str, &'static str)];

/// Each theme's id, and the route that chooses it in Settings.
const THEMES: [(&str, Route); 3] = [
    (USUAL_THEME, &[("Garden", "Settings")]),
    ("night", &[("Night", "Settings")]),
    (
        "contrast",
        &[("Accessibility", "Access"), ("High contrast", "Access"), ("Close", "Settings")],
    ),
];

pub(super) const MODES: [Mode; 2] = [
    Mode { keyword: "classic", dice: "1,4,3,6,6,6,6,1,4,1,2,1,4,1,2,6,1,2,3" },
    Mode { keyword: "shuffle", dice: "6,6,4,2,3,6,6,6,6,6,3,2,6,1,2,6,1,2,6,2,3,2" },
];

pub(super) struct Mode {
    pub keyword: &'static str,
    /// For three players. The last roll wins.
    dice: &'static str,
}

fn name(state: &str, mode: &Mode, theme: &str) -> String {
    format!("{}-{}-{theme}", state.to_lowercase(), mode.keyword)
}

/// In the order of the contact sheet.
pub(super) fn names() -> Vec<String> {
    let mut names = Vec::new();
    for (theme, _) in THEMES {
        for mode in &MODES {
            names.extend(STATES.map(|state| name(state, mode, theme)));
        }
    }
    names
}

/// Plays only as far as the last state that is wanted.
pub(super) fn photograph(studio: &Studio, mode: &Mode) -> Result<()> {
    let choice = &studio.choice;
    let is_wanted = |state| THEMES.iter().any(|(theme, _)| choice.wants(&name(state, mode, theme)));
    let Some(last) = STATES.into_iter().rposition(is_wanted) else { return Ok(()) };
    let flags = format!("--mode {} --dice {}", mode.keyword, mode.dice);
    let game = studio.launch(&mut studio.still_command(choice.sizes[0], &flags)?)?;
    let mut tour = Tour { studio, game, mode, theme: USUAL_THEME };
    let arrivals = [Tour::seat_players, Tour::play_to_mid_game, Tour::play_to_the_win];
    for (state, arrive) in STATES.into_iter().zip(arrivals).take(last + 1) {
        arrive(&mut tour)?;
        tour.photograph(state)?;
    }
    Ok(())
}

struct Tour<'a> {
    studio: &'a Studio,
    game: Game<'a>,
    mode: &'a Mode,
    /// The one that is showing.
    theme: &'static str,
}

impl Tour<'_> {
    fn seat_players(&mut self) -> Result<()> {
        self.game.click("3 players")?;
        self.game.wait_for_a_calm("Setup")?;
        press(&mut self.game, "Player 1's name", "Setup")?;
        self.game.type_text("Foxy\tHoppy\tSunny")?;
        self.game.wait_for_a_calm("Setup")?;
        press(&mut self.game, "Player 3's counter", "Setup Player")?;
        press(&mut self.game, "Computer", "Setup Player")?;
        press(&mut self.game, "Done", "Setup Closed")
    }

    fn play_to_mid_game(&mut self) -> Result<()> {
        press(&mut self.game, "Start game", "Playing Closed Waiting")?;
        play_until(&mut self.game, MID_GAME_MOVES)
    }

    fn play_to_the_win(&mut self) -> Result<()> {
        play_until(&mut self.game, self.mode.dice.split(',').count())?;
        Ok(self.game.wait_for("Won")?)
    }

    fn photograph(&mut self, state: &str) -> Result<()> {
        let Studio { choice, desktop, .. } = self.studio;
        // The theme that is already showing goes first.
        let mut themes = THEMES;
        themes.sort_by_key(|&(theme, _)| theme != self.theme);
        for (theme, route) in themes {
            let name = name(state, self.mode, theme);
            if choice.wants(&name) {
                self.choose_theme(theme, route, state)?;
                desktop.park_pointer()?;
                self.studio.take(&mut self.game, &name, state, &choice.sizes)?;
                // Menus are gone through at the first size.
                self.game.resize(choice.sizes[0])?;
                self.game.wait_for_a_calm(state)?;
            }
        }
        Ok(())
    }

    fn choose_theme(&mut self, theme: &'static str, route: Route, state: &str) -> Result<()> {
        if std::mem::replace(&mut self.theme, theme) == theme {
            return Ok(());
        }
        let open = [("Menu", "Pause"), ("Settings", "Settings")];
        let close = [("Close", "Pause"), ("Close", "Closed")];
        for (label, menu) in [&open[..], route, &close].concat() {
            press(&mut self.game, label, &format!("{state} {menu}"))?;
        }
        Ok(())
    }
}
