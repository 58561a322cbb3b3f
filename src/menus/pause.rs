//! The menu that Escape opens, and the pause that any dialog brings.

use platform::IS_A_BROWSER;
use session::Action;

use super::access::switches_title;
use super::confirm::{confirm, confirm_new_game};
use super::share::share_board_in_use;
use super::voice_button::voice_button;
use crate::game::{CurrentRoom, PlayAgain};
use crate::playback::{Shown, Wait};
use crate::prelude::*;

/// The width of each column of items.
const WIDTH: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnEnter(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(Update, while_open(Menu::Pause, spawn_menu))
        .add_systems(Update, while_open(Menu::ConfirmFinish, ask_to_finish))
        .add_systems(Update, while_open(Menu::ConfirmRestart, ask_to_restart))
        .add_systems(Update, while_open(Menu::ConfirmLeave, ask_to_leave))
        .add_systems(Update, while_open(Menu::ConfirmQuit, ask_to_quit));
}

fn spawn_menu(
    mut commands: Commands,
    (shown, state): (Option<Res<Shown>>, Res<State<GameState>>),
    room: Res<CurrentRoom>,
    (shape, prefs): (Res<Shape>, Res<Prefs>),
) {
    let columns = if matches!(*shape, Shape::Low | Shape::Squat) { 3 } else { 2 };
    let size = if shape.is_phone() { Size::Snug } else { Size::Body };
    let item = |id: &'static str, words: Phrase, icon: Icon| {
        button(id, words).icon(icon).size(size).high(BIG_TARGET)
    };
    let leads_to = |menu, id, words, icon| item(id, words, icon).on_press(open(menu));
    let resume = item("resume", phrase!("menu-resume"), Icon::Play).primary();
    let resume = (resume.on_press(open(Menu::Closed)), DefaultFocus(true));
    let language = leads_to(Menu::Language, "language", phrase!("language-title"), Icon::Globe);
    // With two columns, Resume has a row to itself.
    let grid_column = if columns == 2 { GridPlacement::start_end(1, -1) } else { default() };
    let first = Node { grid_column, ..column() };
    let (in_game, in_room, in_setup) =
        (shown.is_some(), room.is_entered(), *state == GameState::Setup);
    let (is_local_game, is_free) = (in_game && !in_room, in_setup && !in_room);
    let (is_a_pupils, is_teaching) = (room.class.is_some(), *state == GameState::Teaching);
    let can_finish = shown.as_ref().is_some_and(|it| {
        it.is_unfinished()
            && it.wait != Some(Wait::Connecting)
            && (!it.is_a_rooms() || room.is_in_charge())
    });
    let can_restart = is_local_game && !shown.is_some_and(|it| it.is_a_rooms());
    let closes_room = room.is_host() && (in_setup || !room.is_playing);
    let leaves_room = in_room && !closes_room;
    // Each starts with whether it is offered.
    let dialogs = [
        (can_finish, Menu::ConfirmFinish, "finish", phrase!("menu-finish"), Icon::Flag),
        (can_restart, Menu::ConfirmRestart, "restart", phrase!("menu-restart"), Icon::Replay),
        (is_local_game, Menu::ConfirmLeave, "new-game", phrase!("setup-new-game"), Icon::Plus),
        (in_room && !is_a_pupils, Menu::Invite, "invite", phrase!("invite-title"), Icon::Invite),
        (is_a_pupils, Menu::Pupils, "players", phrase!("setup-players"), Icon::Person),
        (
            room.is_in_charge() && !is_a_pupils,
            Menu::Visitors,
            "visitors",
            phrase!("visitors-title"),
            Icon::Eye,
        ),
        (closes_room, Menu::ConfirmCloseRoom, "leave", phrase!("lobby-close"), Icon::Home),
        (leaves_room, Menu::ConfirmLeaveRoom, "leave", phrase!("lobby-leave"), Icon::Home),
        (
            !in_room && !is_teaching,
            Menu::EarlierGames,
            "earlier-games",
            phrase!("records-earlier"),
            Icon::Clock,
        ),
        (is_free, Menu::Backup, "backup", phrase!("backup-title"), Icon::Save),
        (!is_free, Menu::Print, "print", phrase!("print-title"), Icon::Print),
        // A page is left by closing it.
        (!IS_A_BROWSER, Menu::ConfirmQuit, "quit", phrase!("menu-quit"), Icon::Quit),
    ];
    let dialogs = dialogs.into_iter().filter_map(|(is_offered, menu, id, words, icon)| {
        is_offered.then_some(leads_to(menu, id, words, icon))
    });
    // The room's game goes on meanwhile.
    let players = (in_game && in_room && !is_a_pupils).then(|| {
        item("players", phrase!("setup-players"), Icon::Person).on_press(
            |_: On<Activate>, mut commands: Commands| {
                commands.set_state(Menu::Closed);
                commands.set_state(GameState::Setup);
            },
        )
    });
    // Setup has the voice on the screen, and printing and sharing under Boards.
    let voice =
        (!in_setup).then(|| voice_button(item("voice", phrase!("menu-voice"), Icon::Voice)));
    let share = (IS_A_BROWSER && !is_free)
        .then(|| item("share", phrase!("share-title"), Icon::Share).on_press(share_board_in_use));
    // Every press is a switch's, so whoever has turned them on by mistake needs a short way out.
    let switches_off = (prefs.switches > 0).then(|| {
        let title = switches_title(prefs.switches);
        let words = phrase!("ui-setting", title = title, value = phrase!("settings-off"));
        let turn_off = |_: On<Activate>, mut commands: Commands, mut prefs: ResMut<Prefs>| {
            prefs.switches = 0;
            commands.set_state(Menu::Closed);
        };
        item("switches-off", words, Icon::Close).on_press(turn_off)
    });
    let items = Children::spawn((
        Spawn((first, children![resume])),
        spawn_all(voice),
        spawn_all([
            language,
            leads_to(Menu::HowToPlay, "how-to-play", phrase!("menu-how-to-play"), Icon::Help),
            leads_to(Menu::Settings, "settings", phrase!("settings-title"), Icon::Settings),
        ]),
        spawn_all(players),
        spawn_all(dialogs),
        spawn_all(share),
        spawn_all(switches_off),
    ));
    commands.spawn(dialog(
        phrase!("menu-title"),
        WIDTH * f32::from(columns),
        Spawn((grid(columns), items)),
    ));
}

/// The words that say what becomes of the game on the screen.
fn reassurance(shown: Option<&Shown>, if_unfinished: Phrase) -> Phrase {
    if shown.is_some_and(Shown::is_unfinished) {
        if_unfinished
    } else {
        phrase!("menu-nothing-lost")
    }
}

fn ask_to_finish(mut commands: Commands) {
    let finish =
        |mut commands: Commands, shown: Res<Shown>| commands.trigger(shown.request(Action::End));
    let (title, reason) = (phrase!("menu-finish-title"), phrase!("menu-finish-body"));
    commands.spawn(confirm(title, reason, phrase!("menu-finish"), move |it| {
        it.run_system_cached(finish)
    }));
}

fn ask_to_restart(mut commands: Commands, shown: Res<Shown>) {
    let reason = reassurance(Some(&shown), phrase!("menu-confirm-body"));
    commands
        .spawn(confirm_new_game(reason, |commands| commands.trigger(PlayAgain { after: None })));
}

fn ask_to_leave(mut commands: Commands, shown: Res<Shown>) {
    let reason = reassurance(Some(&shown), phrase!("menu-game-is-saved"));
    commands.spawn(confirm_new_game(reason, |commands| commands.set_state(GameState::Setup)));
}

fn ask_to_quit(
    mut commands: Commands,
    shown: Option<Res<Shown>>,
    room: Res<CurrentRoom>,
    state: Res<State<GameState>>,
) {
    let reason = match room.is_entered() {
        _ if *state == GameState::Teaching => phrase!("class-comes-back"),
        true => room.on_leaving(),
        false => reassurance(shown.as_deref(), phrase!("menu-game-is-saved")),
    };
    commands.spawn(confirm(phrase!("menu-quit-title"), reason, phrase!("menu-quit"), quit));
}

fn quit(commands: &mut Commands) {
    if std::env::var_os("SNL_IGNORE_QUIT").is_none() {
        commands.write_message(AppExit::Success);
    }
}
