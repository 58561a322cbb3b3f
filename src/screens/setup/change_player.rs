//! A parent's dialogs: renaming, merging and removing a player, and bringing one back.

use rules::MAX_SEATS;
use store::Player;
use text::shown_name;
use ui::engine::Intent;

use super::draft::Draft;
use super::faces::{FACES_WIDTH, Portrait, faces};
use super::names::nameable;
use crate::game::{GameBegan, KnownPlayers, change_players};
use crate::prelude::*;

const WIDTH: f32 = 480.0;
const PORTRAIT: f32 = 96.0;
const HINT_HEIGHT: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    let is_open = |menu| {
        use Menu::*;
        matches!(menu, ChangePlayer(_) | RenamePlayer(_) | MergePlayer(_) | GonePlayers(_))
    };
    app.add_systems(Update, while_any_open(is_open, spawn_dialog));
    let cancel = |intent: On<Intent>, mut commands: Commands| {
        if *intent == Intent::Back {
            commands.remove_resource::<NewName>();
        }
    };
    app.add_observer(cancel).add_observer(|_: On<GameBegan>, mut commands: Commands| {
        commands.remove_resource::<NewName>()
    });
    for seat in 0..MAX_SEATS {
        app.add_systems(OnExit(Menu::RenamePlayer(seat)), rename);
    }
}

/// The player who is being renamed, and what has been typed so far. Going back discards it.
#[derive(Resource)]
struct NewName(Player, String);

fn spawn_dialog(
    mut commands: Commands,
    (draft, players): (Res<Draft>, Res<KnownPlayers>),
    menu: Res<State<Menu>>,
    shape: Res<Shape>,
) {
    let player = |seat: usize| draft.seats.get(seat).and_then(|it| it.player());
    let mut list = |players: Vec<&Player>| {
        commands.insert_resource(Pages::new(players.into_iter().map(Portrait::from).collect()));
    };
    match *menu.get() {
        Menu::GonePlayers(seat) => {
            list(players.gone().collect());
            let faces = faces(*shape, move |player, world| bring_back(player, seat, world));
            commands.spawn(choice_of(phrase!("who-gone"), phrase!("who-gone-hint"), faces, *shape));
        }
        Menu::MergePlayer(seat) if let Some(player) = player(seat) => {
            list(players.present().filter(|it| it.id != player.id).collect());
            let hint = phrase!("player-merge-hint", name = shown_name(&player.name));
            let faces = faces(*shape, move |into, world| merge(seat, into, world));
            commands.spawn(choice_of(phrase!("player-merge"), hint, faces, *shape));
        }
        Menu::RenamePlayer(seat) if let Some(player) = player(seat) => {
            if menu.is_changed() {
                commands.insert_resource(NewName(player.clone(), player.name.clone()));
            }
            commands.spawn(screen_keys(&new_name(), *shape, true));
        }
        Menu::ChangePlayer(seat) if let Some(player) = player(seat) => {
            commands.spawn(chores(seat, player, players.present().count() > 1));
        }
        _ => commands.set_state(Menu::Closed),
    }
}

fn chores(seat: usize, player: &Player, can_merge: bool) -> impl Bundle + use<> {
    let (id, name) = (player.id, shown_name(&player.name));
    let told = phrase!("player-removed", name = name.clone());
    let remove = move |_: On<Activate>, mut commands: Commands| {
        let told = told.clone();
        commands.queue(move |world: &mut World| {
            change(world, seat, move |store| store.remove_player(id).map(|()| told));
        });
    };
    let chore = |id: &'static str, words, icon| button(id, words).icon(icon);
    let rename = chore("rename", phrase!("player-rename"), Icon::Pencil);
    let merge = chore("merge", phrase!("player-merge"), Icon::Invite);
    let about = children![
        picture(Picture::Counter(player.choices.outfit(), Mood::LookingRight), square(PORTRAIT)),
        fitted_rest_of_row(phrase!("player-hint"), Size::Body, Tone::InkSoft, PORTRAIT),
    ];
    let parts = (
        Spawn((row(), about)),
        Spawn((rename.on_press(open(Menu::RenamePlayer(seat))), DefaultFocus(true))),
        spawn_all(can_merge.then(|| merge.on_press(open(Menu::MergePlayer(seat))))),
        Spawn(chore("remove", phrase!("player-remove"), Icon::Bin).on_press(remove)),
    );
    dialog(name, WIDTH, parts)
}

fn choice_of(title: Phrase, hint: Phrase, faces: impl Bundle, shape: Shape) -> impl Bundle {
    let hint = fitted_paragraph(hint, Size::Body, Tone::Ink, Justify::Start);
    let hint = (row().high(HINT_HEIGHT).padded_sides(GAP), children![hint]);
    dialog(title, FACES_WIDTH[shape], (Spawn(hint), Spawn(faces)))
}

fn new_name() -> Typeable {
    Typeable {
        id: "new-name".into(),
        title: phrase!("player-rename"),
        hint: phrase!("setup-write-name").into(),
        read: bind(|it: &NewName| it.1.clone()),
        write: write_to(|it: &mut NewName, name| it.1 = name),
        tidy: nameable,
        is_a_name: true,
    }
}

fn rename(world: &mut World) {
    let Some(NewName(player, name)) = world.remove_resource() else { return };
    let complain = |renamed: Result<(), Phrase>, world: &mut World| {
        renamed.unwrap_or_else(|why| world.trigger(Notice(why)));
    };
    change_players(world, move |store| store.rename_player(player.id, &name), complain);
}

fn merge(seat: usize, into: Player, world: &mut World) {
    let Some(player) = world.resource::<Draft>().seats[seat].player().cloned() else { return };
    let (name, other) = (shown_name(&player.name), shown_name(&into.name));
    let told = phrase!("player-merged", name = name, other = other);
    change(world, seat, move |store| store.merge_player(player.id, into.id).map(|()| told));
}

fn bring_back(player: Player, seat: usize, world: &mut World) {
    let told = phrase!("player-is-back", name = shown_name(&player.name));
    change(world, seat, move |store| store.bring_back_player(player.id).map(|()| told));
}

/// Changes the players, says what came of it, and goes back to their faces.
fn change(
    world: &mut World,
    seat: usize,
    work: impl FnOnce(&Store) -> Result<Phrase, Phrase> + Send + 'static,
) {
    change_players(world, work, move |told, world| {
        world.trigger(Notice(told.unwrap_or_else(|why| why)));
        if *world.resource::<State<Menu>>() != Menu::Closed {
            world.resource_mut::<NextState<Menu>>().set(Menu::Who(seat));
        }
    });
}
