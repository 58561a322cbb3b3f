//! A player's album: her character, which tells of whatever is touched, and five tabs.

mod boards;
mod caption;
mod facts;
mod stickers;
mod things_to_wear;
mod worlds;

use art::{Illustration, Raster, Rgb, Theme};
use rules::{Accessory, MAX_SEATS};
use serde::{Deserialize, Serialize};
use store::Album;
use text::{sentences, shown_name};
use ui::engine::ReadOut;

use self::caption::{Caption, caption};
use super::draft::Draft;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 900.0, squat: 680.0, tall: 470.0 };
/// The size of the character: its width beside the tabs, and its side above them.
const FIGURE: ByEveryShape<f32> =
    ByEveryShape { wide: 250.0, squat: 150.0, low: 118.0, tall: 130.0, narrow: 104.0 };
/// The height of what a tab shows.
const PAGE: ByEveryShape<f32> =
    ByEveryShape { wide: 360.0, squat: 250.0, low: 156.0, tall: 310.0, narrow: 248.0 };
const SCENERY_HEIGHT: f32 = 600.0;
const SCENERY_RADIUS: f32 = 14.0;
const TALLY: ByShape<Size> = ByShape { wide: Size::Body, squat: Size::Snug, tall: Size::Body };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_any_open(|menu| matches!(menu, Menu::Album(_)), spawn_dialog));
    for seat in 0..MAX_SEATS {
        app.add_systems(OnEnter(Menu::Album(seat)), move |world: &mut World| read(seat, world));
    }
}

/// The open album. It exists once it has been read.
#[derive(Resource, Deref)]
struct OpenAlbum {
    #[deref]
    album: Album,
    tab: Tab,
    caption: Caption,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    ThingsToWear,
    Stickers,
    Worlds,
    Facts,
    Boards,
}

impl OpenAlbum {
    fn turn_to(&mut self, tab: Tab) {
        let plain = |title, words| Caption { title, words, ..default() };
        self.tab = tab;
        self.caption = match tab {
            Tab::ThingsToWear => things_to_wear::next_to_earn(self),
            Tab::Stickers => plain(phrase!("album-stickers"), phrase!("album-stickers-hint")),
            Tab::Worlds => plain(phrase!("album-worlds"), phrase!("album-worlds-hint")),
            Tab::Facts => plain(phrase!("album-facts"), phrase!("album-facts-hint")),
            Tab::Boards => plain(phrase!("setup-boards"), phrase!("album-boards-hint")),
        };
    }

    /// Shows a caption, and says it.
    fn tell(&mut self, caption: Caption, commands: &mut Commands) {
        let title = phrase!("album-spoken-title", title = caption.title.clone());
        commands.trigger(ReadOut(sentences([title, caption.words.clone()])));
        self.caption = caption;
    }
}

fn read(seat: usize, world: &mut World) {
    world.remove_resource::<OpenAlbum>();
    let Some(id) = world.resource::<Draft>().seats.get(seat).and_then(|it| it.id()) else { return };
    let set = world.resource::<Draft>().seats[seat].questions;
    let read = move |store: &Store| {
        let hers = store.progress().into_iter().find(|(player, _)| player.id == id);
        (store.album(id), facts::maps(&hers.map(|(_, progress)| progress).unwrap_or_default(), set))
    };
    let reading = world.resource::<Disk>().run(read).then(|(album, maps), world| {
        world.insert_resource(Pages::new(maps));
        world.insert_resource(boards::pages(&album, world.resource::<Prefs>()));
        let mut open = OpenAlbum { album, tab: Tab::ThingsToWear, caption: default() };
        open.turn_to(open.tab);
        world.insert_resource(open);
    });
    world.spawn((reading, DespawnOnExit(Menu::Album(seat))));
}

fn spawn_dialog(
    mut commands: Commands,
    menu: Res<State<Menu>>,
    draft: Res<Draft>,
    shape: Res<Shape>,
) {
    let (Menu::Album(seat), shape) = (*menu.get(), *shape) else { return };
    let Some(player) = draft.seats.get(seat).and_then(|it| it.player()) else {
        return commands.set_state(Menu::Closed);
    };
    let title = phrase!("album-title", name = shown_name(&player.name));
    let (tabs, page, footer) = (tabs(shape), page(seat, shape), footer(seat, shape));
    if shape.is_upright() {
        let top = children![character(seat, square(FIGURE[shape])), caption(shape)];
        let parts = (Spawn((row(), top)), Spawn(tabs), Spawn(page), Spawn(footer));
        commands.spawn(dialog(title, WIDTH[shape], parts));
    } else {
        let side = children![character(seat, block().stretchy()), footer];
        let side = (column().wide(FIGURE[shape]).rigid(), side);
        let main = (column().stretchy(), children![tabs, page, (row(), children![caption(shape)])]);
        commands.spawn(dialog(
            title,
            WIDTH[shape],
            Spawn((block().gap(GAP), children![side, main])),
        ));
    }
}

/// The world in use, with nobody in it.
#[derive(PartialEq, Serialize, Deserialize)]
struct Scenery;

impl Subject for Scenery {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        let width = SCENERY_HEIGHT * room.x as f32 / room.y as f32;
        rasterise_inside(&art::backdrop(theme, width, SCENERY_HEIGHT, default()), room)
    }
}

/// Her character in this world, in what she wears or is trying on.
fn character(seat: usize, node: Node) -> impl Bundle {
    let tried_on = bind(|it: &OpenAlbum| it.caption.tried_on);
    let outfit = bind_some(move |draft: &Draft| draft.outfits().get(seat).copied());
    let outfit = outfit.with(tried_on, |outfit, tried_on| Outfit {
        wearing: tried_on.flatten().or(outfit.wearing),
        ..outfit
    });
    let world = picture(Picture::of(Scenery), covering().rounded(SCENERY_RADIUS));
    let figure = (figure(outfit, Animation::Idle, block().stretchy()), Rimmed, ticklish());
    (node.padded(GAP), children![world, figure])
}

fn tabs(shape: Shape) -> impl Bundle {
    let tabs = [
        (Tab::ThingsToWear, phrase!("album-wear"), Picture::Accessory(Accessory::PartyHat)),
        (Tab::Stickers, phrase!("album-stickers"), stickers::EXAMPLE),
        (Tab::Worlds, phrase!("album-worlds"), Picture::Postcard(CurrentTheme(&Theme::all()[0]))),
        (Tab::Facts, phrase!("album-facts"), Picture::Illustration(Illustration::Star(true))),
        (Tab::Boards, phrase!("setup-boards"), Picture::Illustration(Illustration::MakeBoard)),
    ];
    let option = |(tab, words, emblem)| {
        let is_open = bind(move |it: &OpenAlbum| it.tab == tab);
        let plan = button(("tab", tab as usize), words).emblem(emblem).chosen(is_open).stretchy();
        let plan = if shape == Shape::Wide { plan } else { plan.size(Size::Large).wordless() };
        let turn = move |_: On<Activate>, mut album: If<ResMut<OpenAlbum>>| album.turn_to(tab);
        (plan.on_press(turn), DefaultFocus(tab == Tab::ThingsToWear))
    };
    (row().gap(TIGHT_GAP), children_of(tabs.map(option)))
}

fn page(seat: usize, shape: Shape) -> impl Bundle {
    let showing = |tab| bind(move |it: &OpenAlbum| it.tab == tab);
    let pages = children![
        (covering(), when(showing(Tab::ThingsToWear), move || things_to_wear::page(seat, shape))),
        (covering(), when(showing(Tab::Stickers), move || stickers::page(shape))),
        (covering(), when(showing(Tab::Worlds), move || worlds::page(shape))),
        (covering(), when(showing(Tab::Facts), move || facts::page(shape))),
        (covering(), when(showing(Tab::Boards), move || boards::page(shape))),
    ];
    (block().high(PAGE[shape]).rigid(), pages)
}

/// Her wins, and the way to a parent's dialog.
fn footer(seat: usize, shape: Shape) -> impl Bundle {
    let tally = bind(|it: &OpenAlbum| {
        let as_a_team =
            (it.team_wins > 0).then(|| phrase!("records-team-wins", wins = it.team_wins));
        let wins = phrase!("records-wins", wins = it.wins, games = it.games);
        text::comma_list([wins].into_iter().chain(as_a_team))
    });
    let tally = fitted_paragraph(tally, TALLY[shape], Tone::InkSoft, Justify::Center);
    let change = button("change-player", phrase!("player-change")).only_icon(Icon::Pencil);
    let change = change.kind(ButtonKind::Quiet).on_press(open(Menu::ChangePlayer(seat)));
    (row().rigid(), children![(row().stretchy().high(TARGET), children![tally]), change])
}

/// Equal cells that fill a page.
fn cells(columns: u16, count: usize) -> Node {
    even_grid(columns, (count as u16).div_ceil(columns)).stretchy().gap(THIN_GAP + 1.0)
}

/// A picture that covers its parent, and is faded while it is still to come.
fn collectable(subject: Picture, is_hers: Bound<bool>) -> impl Bundle {
    (
        picture(subject, covering()),
        is_hers.map(|it| Tint(if it { Tone::Fixed(Rgb([255; 3])) } else { Tone::Faded })),
    )
}
