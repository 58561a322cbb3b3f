//! The session, which lives on the disk's queue: no frame waits for a save, and no event comes back
//! before its roll is saved.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::transcript::{JsonOutput, Transcript};
use crate::gui::engine::{Disk, Job, Workers};
use crate::gui::state::{GameState, Stage};
use crate::rules::Face;
use crate::session::{Adviser, Event as GameEvent, GamePlan, Replica, Request, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(advance)
        .add_observer(print_shown.run_if(|json: Res<JsonOutput>| json.is_wanted()))
        .add_systems(Update, pass_on_events.in_set(Stage::Receive))
        .add_systems(OnEnter(GameState::Setup), close)
        .add_systems(Last, print_the_rest.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Asks the session to act for a person. One that it refuses is dropped, never kept for later.
#[derive(Event)]
pub(crate) struct Act(pub Request);

/// Tells the session to take its next step, which needs no person.
#[derive(Event)]
pub(crate) struct Advance;

/// The session's next event. Any saving of it is over.
#[derive(Event)]
pub(crate) struct Happened(pub GameEvent);

/// The event of this number has been shown to its end.
#[derive(Event)]
pub(crate) struct WasShown(pub u64);

/// The running game. It may be any number of moves ahead of the screen, so it is shown to nobody.
#[derive(Resource)]
pub(crate) struct TurnOrder {
    pub(super) plan: GamePlan,
    running: Arc<Mutex<Running>>,
    disk: Disk,
    /// Oldest first.
    answers: VecDeque<Job<Answer>>,
    /// A computer's choice between two dice.
    thinking: Option<Job<Face>>,
}

enum Answer {
    Events(Vec<GameEvent>),
    /// It is thought over by a worker, so that the disk is not kept waiting.
    Dilemma(Box<(Adviser, Replica)>),
}

struct Running {
    session: Session,
    transcript: Transcript,
}

impl TurnOrder {
    pub(super) fn new(world: &World, session: Session, opening: &[GameEvent]) -> Self {
        let mut transcript = Transcript::new(world.resource::<JsonOutput>().clone());
        transcript.note(opening);
        Self {
            plan: session.plan(),
            running: Arc::new(Mutex::new(Running { session, transcript })),
            disk: world.resource::<Disk>().clone(),
            answers: VecDeque::new(),
            thinking: None,
        }
    }

    #[cfg(test)]
    pub fn game(&self) -> crate::rules::Game {
        self.running.lock().unwrap().session.game().clone()
    }

    pub(super) fn claim_save(&self) {
        self.queue(|running| running.session.claim_save());
    }

    fn ask(&mut self, request: impl FnOnce(&mut Session) -> Answer + Send + 'static) {
        let answer = self.queue(|running| {
            let answer = request(&mut running.session);
            if let Answer::Events(events) = &answer {
                running.transcript.note(events);
            }
            answer
        });
        self.answers.push_back(answer);
    }

    fn print_up_to(&self, number: u64) {
        self.queue(move |running| running.transcript.print_up_to(number));
    }

    fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Running) -> T + Send + 'static,
    ) -> Job<T> {
        let running = self.running.clone();
        self.disk.run(move |_| work(&mut running.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

fn act(act: On<Act>, mut order: If<ResMut<TurnOrder>>) {
    let request = act.0;
    order.ask(move |session| Answer::Events(session.act(request).unwrap_or_default()));
}

fn advance(_: On<Advance>, mut order: If<ResMut<TurnOrder>>) {
    order.ask(|session| match session.dilemma() {
        Some(dilemma) => Answer::Dilemma(Box::new(dilemma)),
        None => Answer::Events(session.advance()),
    });
}

fn pass_on_events(mut commands: Commands, mut order: If<ResMut<TurnOrder>>, workers: Res<Workers>) {
    while let Some(answer) = order.answers.front().and_then(Job::take) {
        order.answers.pop_front();
        match answer {
            Answer::Events(events) => {
                events.into_iter().for_each(|it| commands.trigger(Happened(it)))
            }
            Answer::Dilemma(dilemma) => {
                let choose =
                    |(adviser, game): (Adviser, Replica)| adviser.oracle(&game).choose(&game);
                order.thinking = Some(workers.think(*dilemma, choose));
            }
        }
    }
    if let Some(face) = order.thinking.as_ref().and_then(Job::take) {
        order.ask(move |session| Answer::Events(session.advance_advised(Some(face))));
    }
}

fn print_shown(shown: On<WasShown>, order: If<Res<TurnOrder>>) {
    order.print_up_to(shown.0);
}

/// What was saved is printed, though it will now never be shown.
fn print_the_rest(world: &World) {
    if let Some(order) = world.get_resource::<TurnOrder>() {
        order.print_up_to(u64::MAX);
    }
}

pub(super) fn close(world: &mut World) {
    print_the_rest(world);
    world.remove_resource::<TurnOrder>();
}
