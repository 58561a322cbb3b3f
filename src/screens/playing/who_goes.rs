//! A team's choice of who goes: a button for each friend, with the square that it would end on.

use rules::Move;
use session::Action;

use super::controls::{asking, lead_to};
use super::on_board::{PlayerCounter, counter_under};
use crate::board::{CellFinder, CounterPose};
use crate::playback::Shown;
use crate::prelude::*;

pub(super) const ID: &str = "friend";
const NUMBER: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Large,
    squat: Size::Snug,
    low: Size::Small,
    tall: Size::Body,
    narrow: Size::Snug,
};
const PORTRAIT_SHARE: f32 = 0.8;
const TAG_RADIUS: f32 = 10.0;

/// One friend's button.
#[derive(PartialEq)]
struct Friend {
    seat: usize,
    outfit: Outfit,
    name: Phrase,
    /// `None` for a player who is to work the square out.
    outlook: Option<(Move, Icon)>,
    kind: ButtonKind,
}

fn friends(shown: &Shown) -> Vec<Friend> {
    let friend = |made: Move| {
        let seat = made.mover();
        let icon = match made.jumps.last() {
            _ if made.to == shown.game.board().cells() => Icon::Home,
            Some(jump) if jump.is_ladder() => Icon::Ladder,
            Some(_) => Icon::Snake,
            None => Icon::Right,
        };
        let kind = match shown.hint() {
            _ if !shown.is_persons_go() => ButtonKind::Resting,
            hint if hint == Some(seat) => ButtonKind::Primary,
            _ => ButtonKind::Plain,
        };
        let outlook = shown.shows_outlooks().then_some((made, icon));
        Friend { seat, outfit: shown.outfit(seat), name: shown.name(seat), outlook, kind }
    };
    shown.counter_options().into_iter().map(friend).collect()
}

/// The row of buttons. It takes no room while there is no choice.
pub(super) fn who_goes(shape: Shape, height: f32) -> impl Bundle {
    let node = row().high(height).rigid().gap(TIGHT_GAP);
    (node, each(bind(friends), move |friend| friend_button(friend, shape, height)))
}

fn friend_button(friend: &Friend, shape: Shape, height: f32) -> impl Bundle + use<> {
    let &Friend { seat, outfit, kind, .. } = friend;
    let label = phrase!("team-choose", name = friend.name.clone());
    let setting = friend.outlook.as_ref().map(|(made, _)| text::outlook(made));
    let tag = friend.outlook.as_ref().map(|(made, sign)| tag(made, *sign, NUMBER[shape]));
    let idle_loop = if kind == ButtonKind::Primary { Animation::Wave } else { Animation::Idle };
    let portrait = (figure(outfit, idle_loop, square(PORTRAIT_SHARE * height)), Rimmed);
    let face = Children::spawn((Spawn(portrait), spawn_all(tag)));
    let plan = button((ID, seat), label.clone())
        .spoken(Bound::from(Spoken { label, setting }))
        .wordless()
        .kind(kind)
        .holding((covering().centred(), face))
        .high(height)
        .stretchy();
    (plan.on_press(asking(move |_| Action::ChooseCounter(seat))), Pop::default())
}

/// Where a friend would end, in the colours of the board's own tags.
fn tag(made: &Move, sign: Icon, size: Size) -> impl Bundle + use<> {
    let tone = match made.jumps.last() {
        Some(jump) if !jump.is_ladder() => Tone::Snake,
        _ if sign == Icon::Right => Tone::Ink,
        _ => Tone::Ladder,
    };
    let corner = Node { right: px(TIGHT_GAP), bottom: px(GAP), ..floating() };
    let node = corner.centred().padded_sides(THIN_GAP + 1.0).rounded(TAG_RADIUS);
    (
        (node, Fill(tone), ZIndex(1), Unmirrored),
        children![
            icon(sign, 0.8 * size.pixels(), Tone::Panel),
            decorative(Phrase::from(made.to), size, Tone::Panel)
        ],
    )
}

/// For the board's node: a press on a friend, or on the square that it would land on, chooses it.
pub(super) fn choose_on_board(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    cells: CellFinder,
    counters: Query<(&PlayerCounter, &CounterPose)>,
    shown: If<Res<Shown>>,
) {
    let pointer = click.pointer_location.position;
    let Some(finger) = cells.place(pointer) else { return };
    let options = shown.counter_options();
    let seats = counters.iter().map(|(counter, pose)| (counter.player, pose));
    let offered = seats.filter(|&(seat, _)| options.iter().any(|it| it.mover() == seat));
    let touched = counter_under(finger, offered);
    let landing = options.iter().filter(|it| it.walk.last().copied() == cells.under(pointer));
    let landing = landing.map(Move::mover).max_by_key(|&seat| shown.hint() == Some(seat));
    match (touched, landing.filter(|_| shown.shows_outlooks())) {
        // One friend stands where another would land, so the buttons must tell which is meant.
        (Some(one), Some(other)) if one != other => commands.run_system_cached_with(lead_to, ID),
        (Some(seat), _) | (_, Some(seat)) => {
            commands.trigger(shown.request(Action::ChooseCounter(seat)))
        }
        (None, None) => {}
    }
}
