//! The buttons that leave Setup: Start, and Continue when a game was left unfinished.

use rules::{Game, MAX_SEATS};
use store::SavedGame;

use super::big_button::{BUTTON_HEIGHT, big_button};
use super::draft::Draft;
use super::lobby;
use super::offer::{Offer, Unfinished};
use crate::game::{CurrentRoom, NextGame, ResumeGame, RoomEntrance, StartGame, enter_room};
use crate::menus::{confirm_new_game, standing, standings_of};
use crate::prelude::*;

const STANDINGS_HEIGHT: ByShape<f32> = ByShape { wide: 34.0, squat: 24.0, tall: 28.0 };
const TOGETHER_WIDTH: ByShape<f32> = ByShape { wide: 132.0, squat: 100.0, tall: 104.0 };
const ONE_LINE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::ConfirmNewGame, spawn_question));
}

pub(super) fn buttons(shape: Shape) -> impl Bundle {
    let alone = move || {
        let games =
            bind(|it: &Unfinished| it.game.iter().map(|saved| saved.game.clone()).collect());
        let is_first = bind(|it: &Unfinished| it.game.is_none());
        (
            column(),
            children![
                (column(), when(is_first, move || start_buttons(shape))),
                (column(), each(games, move |game| continue_or_start(game, shape))),
            ],
        )
    };
    let is_alone = bind(|room: &CurrentRoom| !room.is_entered());
    (column().rigid(), children![(column(), when(is_alone, alone)), lobby::buttons(shape)])
}

fn start_buttons(shape: Shape) -> impl Bundle {
    let plan = big_button("start", phrase!("setup-start"), shape).primary().icon(Icon::Play);
    let start = (plan.size(Size::Title).on_press(ask_or_start), DefaultFocus(true));
    (row(), children![play_together(shape), start])
}

fn play_together(shape: Shape) -> impl Bundle {
    let node = block().wide(TOGETHER_WIDTH[shape]).high(BUTTON_HEIGHT[shape]);
    let plan = button("play-together", phrase!("together-title")).node(node);
    let plan = match shape {
        Shape::Wide => plan.icon_above(Icon::Invite).size(Size::Snug).wrapping(ONE_LINE + WIDE_GAP),
        _ => plan.size(Size::Snug).wrapping(2.0 * ONE_LINE),
    };
    plan.on_press(open(Menu::PlayTogether))
}

fn continue_or_start(game: &Game, shape: Shape) -> impl Bundle + use<> {
    // Whichever will play the board in the preview is the big one.
    let option = |id, words, resumes: bool| {
        let is_main = bind(move |offer: &Offer| offer.resumes.is_some() == resumes);
        let kind = is_main.clone().map(|is_main| ButtonKind::Primary.plain_unless(is_main));
        (big_button(id, words, shape).primary().kind(kind), is_main.map(DefaultFocus))
    };
    let (go_on, go_on_focus) = option("continue", phrase!("setup-continue"), true);
    let (start, start_focus) = option("new-game", phrase!("setup-new-game"), false);
    let together = button("play-together", phrase!("together-title"))
        .only_icon(Icon::Invite)
        .node(square(BUTTON_HEIGHT[shape]));
    let buttons = children![
        together.on_press(open(Menu::PlayTogether)),
        (go_on.icon(Icon::Play).on_press(resume), go_on_focus),
        (start.on_press(ask_or_start), start_focus),
    ];
    // A phone has room for this only while there are few players.
    let has_room = bind(move |draft: &Draft| !shape.is_phone() || draft.seats.len() < MAX_SEATS);
    let game = game.clone();
    let standings = when(has_room, move || standings(&game, STANDINGS_HEIGHT[shape]));
    (column(), children![(column(), standings), (row(), buttons)])
}

fn standings(game: &Game, height: f32) -> impl Bundle + use<> {
    let players =
        spawn_all(standings_of(game).into_iter().map(|it| standing(it, height - TIGHT_GAP)));
    let heading = label(phrase!("setup-last-game"), Size::Snug, Tone::InkSoft);
    (
        plaque(height),
        Spoken::from(text::standings(game)),
        Children::spawn((Spawn(heading), players)),
    )
}

#[derive(Component)]
struct Resuming;

/// Reads the save again, in case another copy of the game has played on since.
fn resume(_: On<Activate>, mut commands: Commands, disk: Res<Disk>, unfinished: Res<Unfinished>) {
    if let Some(link) = unfinished.room.clone() {
        return commands.queue(|world: &mut World| enter_room(RoomEntrance::to(link), world));
    }
    let go_on = |fresh: Option<SavedGame>, world: &mut World| {
        if let Some(saved) = fresh.or_else(|| world.resource::<Unfinished>().game.clone()) {
            world.trigger(ResumeGame(saved));
        }
    };
    commands.run_system_cached(despawn_all::<Resuming>);
    let reading = disk.run(Store::saved_game).then(go_on);
    commands.spawn((Resuming, reading, DespawnOnExit(GameState::Setup)));
}

fn ask_or_start(
    _: On<Activate>,
    mut commands: Commands,
    unfinished: Res<Unfinished>,
    next: Res<NextGame>,
) {
    if unfinished.game.is_some() && !next.is_auto {
        commands.set_state(Menu::ConfirmNewGame);
    } else {
        commands.run_system_cached(start_draft);
    }
}

fn spawn_question(mut commands: Commands, room: Res<CurrentRoom>) {
    let (reason, start): (_, fn(&mut Commands)) = match room.is_entered() {
        true => (phrase!("lobby-ends-for-all"), |it| it.run_system_cached(lobby::start_in_room)),
        false => (phrase!("menu-confirm-body"), |it| it.run_system_cached(start_draft)),
    };
    commands.spawn(confirm_new_game(reason, start));
}

fn start_draft(mut commands: Commands, draft: Res<Draft>, next: Res<NextGame>) {
    match draft.players() {
        Ok(seats) => commands.trigger(StartGame(draft.setup(&next), seats)),
        Err(why) => commands.trigger(Notice(text::bad_name(&why))),
    }
}
