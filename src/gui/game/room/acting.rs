//! What this device asks of a room.

use bevy::prelude::*;

use super::view::{Contact, Room};
use super::visit::Visit;
use crate::gui::engine::Workers;
use crate::gui::game::{Act, Advance, NextGame};
use crate::gui::state::Stage;
use crate::net::Order;
use crate::session::{Action, Adviser, Awaited, Replica, Request, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|order: On<Tell>, visit: If<Res<Visit>>| visit.client.send(order.0.clone()))
        .add_observer(start)
        .add_observer(act.run_if(|room: Res<Room>| room.contact == Contact::Inside))
        .add_observer(advance.run_if(|next: Res<NextGame>| !next.will_be_saved()))
        .add_systems(Update, choose.in_set(Stage::Receive).run_if(resource_exists::<Visit>));
}

#[derive(Event)]
pub(crate) struct Tell(pub Order);

/// At the table as it was last set.
#[derive(Event)]
pub(crate) struct StartInRoom;

fn start(_: On<StartInRoom>, visit: If<Res<Visit>>) {
    visit.client.send(Order::Start { seen: visit.scene.seen() });
}

impl Visit {
    fn ask(&mut self, request: Request) {
        if request.seen == self.scene.seen() && self.last_request.replace(request) != Some(request)
        {
            self.client.send(Order::Act(request));
        }
    }
}

fn act(act: On<Act>, mut visit: If<ResMut<Visit>>) {
    let (request, scene) = (act.0, &visit.scene);
    if request.action == Action::PlayOn {
        let own = scene.company.owners.iter().position(|&owner| Some(owner) == scene.you);
        visit.ask(Request { seat: own.unwrap_or(request.seat), ..request });
    } else if scene.own_task().is_some_and(|awaited| awaited.player == request.seat) {
        visit.ask(request);
    }
}

/// The server plays the computers, so this is only for `--auto`.
fn advance(_: On<Advance>, mut visit: If<ResMut<Visit>>, workers: Res<Workers>) {
    let scene = &visit.scene;
    let Some((Awaited { player: seat, task, .. }, game)) = scene.own_task().zip(scene.game())
    else {
        return;
    };
    let request = |action| Request { seat, action, seen: scene.seen() };
    let request = match task {
        Task::Roll | Task::Enter => request(Action::Roll),
        Task::Hop | Task::Point => request(Action::Step),
        // Only where the seats were first taken without it.
        Task::Answer => request(Action::Answer(0)),
        Task::Choose => {
            let choose = |(adviser, game): (Adviser, Replica)| adviser.oracle(&game).choose(&game);
            let job = workers.think((scene.adviser.clone(), Replica::of(game)), choose);
            visit.thinking = Some((request(Action::Roll), job));
            return;
        }
    };
    visit.ask(request);
}

fn choose(mut visit: ResMut<Visit>) {
    if let Some((request, face)) = visit.thinking.as_ref().and_then(|it| Some((it.0, it.1.take()?)))
    {
        visit.ask(Request { action: Action::Choose(face), ..request });
    }
}
