//! The two things that may have to be typed: a room's link, and the address of a server far away.

use net::{RoomLink, ServerAddress};
use platform::IS_A_BROWSER;
use store::is_lesson_link;
use ui::engine::paste_text;

use crate::game::{RoomEntrance, close_room, enter_room, room_notice};
use crate::prelude::*;
use crate::screens::setup::open_link;

const WIDTH: f32 = 600.0;
const PORTRAIT: f32 = 72.0;
const HINT_HEIGHT: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    let start_from_settings =
        |mut typed: ResMut<Typed>, prefs: Res<Prefs>| typed.0.clone_from(&prefs.server);
    app.init_resource::<Typed>()
        .add_systems(OnEnter(Menu::Join), |mut typed: ResMut<Typed>| typed.0.clear())
        .add_systems(OnEnter(Menu::Server), start_from_settings)
        .add_systems(Update, while_open(Menu::Join, ask_for_link))
        .add_systems(Update, while_open(Menu::Server, ask_for_server));
}

#[derive(Resource, Default)]
struct Typed(String);

fn ask_for_link(mut commands: Commands) {
    let paste = |_: On<Activate>, mut commands: Commands| {
        commands.queue(|world: &mut World| {
            let pasting = paste_text(world).then(|text, world| {
                world.insert_resource(Typed(one_line(&text.unwrap_or_default())));
                join(world);
            });
            world.spawn((pasting, DespawnOnExit(Menu::Join)));
        });
    };
    let paste = answer("paste", phrase!("link-paste"), Icon::Link).on_press(paste);
    let go = answer("join", phrase!("join-title"), Icon::Check)
        .kind(ready_if(|typed| link_from(typed).is_some()))
        .on_press(|_: On<Activate>, mut commands: Commands| commands.queue(join));
    let (hint, example) = match IS_A_BROWSER {
        true => (phrase!("join-hint-number"), "123 456"),
        false => (phrase!("join-hint-address"), "192.168.1.5:8642 123 456"),
    };
    let field = field(phrase!("join-link"), example, Menu::Join);
    let answers = children![paste, (go, DefaultFocus(true))];
    commands.spawn(form(
        phrase!("join-title"),
        text::sentences([phrase!("join-hint"), hint]),
        field,
        answers,
    ));
}

/// In a browser a class's number is enough, since the class is on the site's own server.
fn link_from(typed: &str) -> Option<RoomLink> {
    let site = cfg_select! {
        target_family = "wasm" => { ServerAddress::typed(&platform::page::site_address()) }
        _ => { None }
    };
    RoomLink::typed(typed).or_else(|| RoomLink::with_number(site?, typed))
}

fn join(world: &mut World) {
    let typed = world.resource::<Typed>().0.clone();
    match link_from(&typed) {
        _ if is_lesson_link(&typed) => open_link(typed, world),
        Some(link) => {
            world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
            enter_room(RoomEntrance::to(link), world);
        }
        None => world.trigger(room_notice(phrase!("flag-bad-link"))),
    }
}

fn ask_for_server(mut commands: Commands) {
    let at_home = answer("at-home", phrase!("server-at-home"), Icon::Home).on_press(
        |_: On<Activate>, mut commands: Commands| {
            commands.queue(|world: &mut World| invite_to(String::new(), world))
        },
    );
    let far_away = |world: &mut World| match world.resource::<Typed>().0.clone() {
        typed if ServerAddress::typed(&typed).is_some() => invite_to(typed, world),
        _ => world.trigger(room_notice(phrase!("flag-bad-address"))),
    };
    let go = answer("invite", phrase!("invite-title"), Icon::Globe)
        .kind(ready_if(|typed| ServerAddress::typed(typed).is_some()))
        .on_press(move |_: On<Activate>, mut commands: Commands| commands.queue(far_away));
    let field = field(phrase!("server-address"), "https://", Menu::Server);
    let answers = Children::spawn((
        spawn_all((!IS_A_BROWSER).then_some(at_home)),
        Spawn((go, DefaultFocus(true))),
    ));
    commands.spawn(form(phrase!("server-title"), phrase!("server-hint"), field, answers));
}

fn invite_to(server: String, world: &mut World) {
    world.resource_mut::<Prefs>().server = server;
    close_room(world);
    world.resource_mut::<NextState<Menu>>().set(Menu::Invite);
}

fn ready_if(is_sound: fn(&str) -> bool) -> Bound<ButtonKind> {
    bind(move |typed: &Typed| ButtonKind::Primary.plain_unless(is_sound(&typed.0)))
}

fn answer(id: &'static str, words: Phrase, icon: Icon) -> ButtonPlan {
    button(id, words).icon(icon).high(BIG_TARGET).stretchy()
}

fn field(title: Phrase, example: &str, keys: Menu) -> impl Bundle + use<> {
    let text = Typeable {
        id: "address".into(),
        title: title.clone(),
        hint: Phrase::uncut(example).into(),
        read: bind(|typed: &Typed| typed.0.clone()),
        write: write_to(|typed: &mut Typed, address| typed.0 = address),
        tidy: one_line,
        is_a_name: false,
    };
    titled(title, (row(), children![text_field(&text, keys)]))
}

fn form(title: Phrase, hint: Phrase, field: impl Bundle, answers: impl Bundle) -> impl Bundle {
    let hint = children![
        picture(Picture::Counter(Counter::Bunny.into(), Mood::LookingRight), square(PORTRAIT)),
        fitted_rest_of_row(hint, Size::Body, Tone::Ink, HINT_HEIGHT),
    ];
    let parts = (Spawn((row().padded_sides(GAP), hint)), Spawn(field), Spawn((row(), answers)));
    dialog(title, WIDTH, parts)
}
