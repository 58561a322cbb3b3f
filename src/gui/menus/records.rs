//! What is left of past games: each name's wins, and the games that were never finished.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::pages::Page;
use super::{Menu, spawns_dialog};
use crate::art::Icon;
use crate::gui::dealer::Dealer;
use crate::gui::pictures::{Picture, picture};
use crate::gui::prefs::Disk;
use crate::gui::widgets::*;
use crate::narration::{self, window as words};
use crate::store::SavedGame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawns_dialog(|menu| menu == Menu::Winners, spawn_winners),
            spawns_dialog(|menu| menu == Menu::EarlierGames, spawn_earlier_games),
        ),
    );
}

fn spawn_nothing_yet(dialog: &mut Parent, words: &str) {
    dialog.spawn((
        centred(padded(24.0, default())),
        children![paragraph(words, Size::Body, Tone::InkSoft)],
    ));
}

fn spawn_winners(mut commands: Commands, disk: Res<Disk>, page: Res<Page>) {
    let everybody = disk.wins();
    let most = everybody.first().map_or(0, |best| best.wins);
    dialog(&mut commands, words::WINNERS, 460.0, |dialog| {
        if everybody.is_empty() {
            spawn_nothing_yet(dialog, words::NO_WINNERS);
        }
        page.spawn(dialog, &everybody, 6, |dialog, records| {
            for record in records {
                dialog
                    .spawn(well(Node {
                        height: px(46),
                        padding: UiRect::horizontal(px(10)),
                        ..row()
                    }))
                    .with_children(|line| {
                        let prize = if record.wins == most {
                            Visibility::Inherited
                        } else {
                            Visibility::Hidden
                        };
                        line.spawn((picture(Picture::Trophy, square(34.0)), prize));
                        line.spawn((
                            stretchy(row()),
                            children![fitted(&record.name, Size::Large, Tone::Ink)],
                        ));
                        line.spawn(label(
                            words::wins(record.wins, record.games),
                            Size::Body,
                            Tone::InkSoft,
                        ));
                    });
            }
        });
    });
}

fn spawn_earlier_games(mut commands: Commands, disk: Res<Disk>, page: Res<Page>) {
    let games: Vec<SavedGame> =
        disk.unfinished_games().into_iter().filter(SavedGame::has_begun).collect();
    dialog(&mut commands, words::EARLIER_GAMES, 620.0, |dialog| {
        if games.is_empty() {
            spawn_nothing_yet(dialog, words::NO_EARLIER_GAMES);
        }
        page.spawn(dialog, &games, 4, |dialog, games| {
            for (index, saved) in games.iter().enumerate() {
                let (standings, chosen) =
                    (words::in_sentence(&narration::standings(&saved.game)), saved.clone());
                let when = format!(
                    "{}, {}",
                    words::shortened(&saved.board.name),
                    narration::ago(saved.age())
                );
                setting_row(dialog, (&when, Some(&standings)), 130.0, |controls| {
                    let resume =
                        move |_: On<Activate>, mut dealer: Dealer| dealer.resume(chosen.clone());
                    button(words::CONTINUE)
                        .named(words::continue_game(index))
                        .icon(Icon::Play)
                        .spawn(controls, resume);
                });
            }
        });
    });
}
