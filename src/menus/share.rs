//! A board or a lesson as a link and a QR code.

use art::{Illustration, MOST_QR_BYTES, Raster, Theme};
use platform::IS_A_BROWSER;
use serde::{Deserialize, Serialize};
use store::{Lesson, Site};
use text::{sentences, shortened};
use ui::engine::copy_text;

use super::board_in_use::BoardInUse;
use crate::board::BoardArt;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 840.0, squat: 620.0, tall: 440.0 };
/// The QR code's side: as large as will fit, for a class to scan from their seats.
const CODE: ByEveryShape<f32> =
    ByEveryShape { wide: 480.0, squat: 330.0, low: 264.0, tall: 340.0, narrow: 264.0 };
const HINT_HEIGHT: ByShape<f32> = ByShape { wide: 150.0, squat: 110.0, tall: 66.0 };
const HINT: ByShape<Size> = ByShape { wide: Size::Large, squat: Size::Body, tall: Size::Snug };

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Prefs>.or_eager(state_changed::<Menu>);
    app.insert_resource(Link(Err(Phrase::default())))
        .add_systems(Update, while_open(Menu::Share, spawn_dialog))
        .add_systems(
            Update,
            make_link.in_set(Stage::Show).run_if(has_news).run_if(in_state(Menu::Share)),
        );
}

#[derive(Resource)]
pub(crate) enum Shared {
    Board(BoardArt),
    Lesson(Lesson),
}

impl Shared {
    pub fn show(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Menu::Share);
    }
}

/// The action of a button that opens the Share dialog for the board in use.
pub(crate) fn share_board_in_use(_: On<Activate>, mut commands: Commands, in_use: Res<BoardInUse>) {
    Shared::Board(in_use.art.clone()).show(&mut commands);
}

/// The link to what is shared, or why there is none.
#[derive(Resource, PartialEq)]
struct Link(Result<String, Phrase>);

impl Link {
    fn code(&self) -> Option<QrCode> {
        self.0.clone().ok().and_then(QrCode::of)
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct QrCode(String);

impl QrCode {
    pub fn of(link: String) -> Option<Self> {
        (link.len() <= MOST_QR_BYTES).then_some(Self(link))
    }
}

impl Subject for QrCode {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        rasterise_inside(&art::qr_code(&self.0).expect("only a link that fits has a code"), room)
    }
}

fn make_link(mut link: ResMut<Link>, shared: Res<Shared>, prefs: Res<Prefs>) {
    let own_address: Option<String> = cfg_select! {
        target_family = "wasm" => { Some(platform::page::site_address()) }
        _ => { None }
    };
    let site = own_address.map(Site::exactly).or_else(|| Site::typed(&prefs.site));
    let site = site.ok_or(phrase!("share-needs-site"));
    link.set_if_neq(Link(site.and_then(|site| match &*shared {
        Shared::Board(board) => board.named().link_at(&site),
        Shared::Lesson(lesson) => lesson.link_at(&site),
    })));
}

fn spawn_dialog(mut commands: Commands, shared: Res<Shared>, shape: Res<Shape>) {
    let shape = *shape;
    let (name, stand_in, hints) = match &*shared {
        Shared::Board(art) => {
            let photo = art.named().picture.as_ref().map(|_| phrase!("share-photo-stays"));
            let hints = [phrase!("share-hint"), phrase!("share-too-long")];
            let hints = hints.map(|hint| sentences([hint].into_iter().chain(photo.clone())));
            (&art.named().name, Picture::of(art.clone()), hints)
        }
        Shared::Lesson(lesson) => {
            let hints = [phrase!("lesson-share-hint"), phrase!("lesson-too-long-for-a-code")];
            (&lesson.name, Picture::Illustration(Illustration::Home), hints)
        }
    };
    let hint = bind(move |link: &Link| match &link.0 {
        Ok(_) => hints[usize::from(link.code().is_none())].clone(),
        Err(why) => why.clone(),
    });
    let hint = (
        row().high(HINT_HEIGHT[shape]).padded_sides(GAP),
        children![fitted_paragraph(hint, HINT[shape], Tone::Ink, Justify::Center)],
    );
    let address = (!IS_A_BROWSER).then(|| {
        titled(phrase!("share-site"), (row(), children![text_field(&site_address(), Menu::Share)]))
    });
    let copy = button("copy-link", phrase!("share-copy"))
        .icon(Icon::Link)
        .kind(bind(|link: &Link| ButtonKind::Primary.resting_unless(link.0.is_ok())))
        .high(BIG_TARGET)
        .on_press(copy);
    let side =
        Children::spawn((Spawn(hint), spawn_all(address), Spawn((copy, DefaultFocus(true)))));
    let code = bind(move |link: &Link| link.code().map_or_else(|| stand_in.clone(), Picture::of));
    let page = illustrated(code, CODE[shape], side, shape);
    commands.spawn(dialog(shortened(name), WIDTH[shape], Spawn(page)));
}

fn site_address() -> Typeable {
    Typeable {
        id: "site".into(),
        title: phrase!("share-site"),
        hint: Phrase::from("https://").into(),
        read: bind(|prefs: &Prefs| prefs.site.clone()),
        write: write_to(|prefs: &mut Prefs, typed| prefs.site = typed),
        tidy: one_line,
        is_a_name: false,
    }
}

fn copy(_: On<Activate>, mut commands: Commands, link: Res<Link>) {
    link.0.iter().for_each(|link| copy_link(link.clone(), &mut commands));
}

pub(crate) fn copy_link(link: String, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        let copying = copy_text(&link, world);
        world.spawn(copying.then(|is_copied, world| {
            let told =
                if is_copied { phrase!("share-copied") } else { phrase!("share-not-copied") };
            world.trigger(Notice(told));
        }));
    });
}
