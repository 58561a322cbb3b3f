//! The Settings dialog: world, speed, sound and the rest. They take effect at once.

use art::{Illustration, Theme};
use store::Speed;

use super::setting_widgets::{ONE_LINE, TWO_LINES, tile, toggle};
use super::volume::whole_volume;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 760.0, squat: 620.0, tall: 470.0 };
const WORLD_COLUMNS: ByShape<u16> = ByShape { wide: 7, squat: 7, tall: 4 };
const WORLD_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 96.0, low: 96.0, tall: 104.0, narrow: 84.0 };
const SPEED_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 80.0, squat: 76.0, low: 96.0, tall: 88.0, narrow: 68.0 };
const TOGGLE_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 92.0, low: 96.0, tall: 104.0, narrow: 88.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Settings, spawn_settings));
}

fn spawn_settings(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let speeds_and_toggles =
        if shape == Shape::Low { grid(2).gap(3.0 * GAP) } else { column().gap(2.0 * GAP) };
    commands.spawn(dialog(
        phrase!("settings-title"),
        WIDTH[shape],
        (
            Spawn(group(phrase!("settings-theme"), worlds(shape), shape)),
            Spawn((
                speeds_and_toggles,
                children![group(phrase!("settings-speed"), speeds(shape), shape), toggles(shape)],
            )),
            Spawn((Section::Group(phrase!("settings-sound")), whole_volume())),
        ),
    ));
}

fn worlds(shape: Shape) -> impl Bundle {
    let caption = if shape == Shape::Tall { ONE_LINE } else { TWO_LINES };
    let option = |(index, theme): (usize, Option<&'static Theme>)| {
        let (words, subject) = match theme {
            Some(theme) => (theme.name(), Picture::Postcard(CurrentTheme(theme))),
            None => {
                (phrase!("settings-boards-world"), Picture::Illustration(Illustration::Palette))
            }
        };
        let id = theme.map_or("", |theme| theme.id.as_str());
        tile(("world", index).into(), words, subject, WORLD_TILE[shape], caption)
            .chosen(bind(move |prefs: &Prefs| Theme::named(&prefs.theme) == theme))
            .on_press(move |_: On<Activate>, mut prefs: ResMut<Prefs>| {
                id.clone_into(&mut prefs.theme)
            })
    };
    let options =
        [None].into_iter().chain(Theme::worlds().iter().map(Some)).enumerate().map(option);
    (grid(WORLD_COLUMNS[shape]).gap(TIGHT_GAP), children_of(options.collect::<Vec<_>>()))
}

fn speeds(shape: Shape) -> impl Bundle {
    let speeds = [
        (Speed::Relaxed, phrase!("settings-relaxed"), Illustration::Tortoise),
        (Speed::Normal, phrase!("settings-normal"), Illustration::Walker),
        (Speed::Fast, phrase!("settings-fast"), Illustration::Hare),
        (Speed::Instant, phrase!("settings-instant"), Illustration::Lightning),
    ];
    let caption = if shape == Shape::Low { TWO_LINES } else { ONE_LINE };
    let option = |(speed, words, subject)| {
        let (id, subject) = (("speed", speed as usize), Picture::Illustration(subject));
        (speed, tile(id.into(), words, subject, SPEED_TILE[shape], caption))
    };
    let choose = |prefs: &mut Prefs, speed| prefs.speed = speed;
    segments(speeds.map(option).into(), bind(|prefs: &Prefs| prefs.speed), choose)
}

fn toggles(shape: Shape) -> impl Bundle {
    let height = TOGGLE_TILE[shape];
    let (chances, screen) = (phrase!("settings-show-chances"), phrase!("settings-full-screen"));
    let sign = Picture::Illustration(Illustration::Access);
    let access = tile("access".into(), phrase!("access-title"), sign, height, TWO_LINES).stretchy();
    let tiles = children![
        toggle("music", phrase!("settings-music"), Illustration::Notes, height, |it| &mut it.music),
        toggle("show-chances", chances, Illustration::Chances, height, |it| &mut it.show_chances),
        toggle("full-screen", screen, Illustration::Screen, height, |it| &mut it.fullscreen),
        access.on_press(open(Menu::Access)),
    ];
    (Node { min_width: px(0), ..row().gap(TIGHT_GAP) }, tiles)
}
