//! The lines of `--json`. Each is printed when its event has been shown or, failing that, when the
//! game is left. A reader may be slow, so they are printed from the disk's queue.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex};

use bevy::window::ExitSystems;
use session::{Event as GameEvent, json};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let print_the_rest = |transcript: Res<Transcript>, disk: Res<Disk>| {
        transcript.queue(&disk, |lines| lines.print_up_to(u64::MAX));
    };
    app.add_observer(|shown: On<WasShown>, transcript: Res<Transcript>, disk: Res<Disk>| {
        let number = shown.0;
        transcript.queue(&disk, move |lines| lines.print_up_to(number));
    })
    .add_systems(OnEnter(GameState::Setup), print_the_rest)
    .add_systems(Last, print_the_rest.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The event of this number has been shown to its end.
#[derive(Event)]
pub(crate) struct WasShown(pub u64);

/// The output for `--json`, and the events still to be printed. `None` without that flag.
#[derive(Resource, Clone)]
pub(crate) struct Transcript(Option<Arc<Mutex<Lines>>>);

struct Lines {
    output: Box<dyn Write + Send>,
    unprinted: VecDeque<GameEvent>,
}

impl Transcript {
    pub fn new(output: Option<Box<dyn Write + Send>>) -> Self {
        Self(output.map(|output| Arc::new(Lines { output, unprinted: VecDeque::new() }.into())))
    }

    pub(super) fn add(&self, event: GameEvent, disk: &Disk) {
        self.queue(disk, |lines| lines.unprinted.push_back(event));
    }

    pub(super) fn print_link(&self, link: String, disk: &Disk) {
        self.queue(disk, move |lines| drop(json::write_room(&mut lines.output, &link)));
    }

    /// Prints all that is left, then `more`. Only for work that is on the disk's queue already.
    pub(super) fn print_the_rest_now(&self, more: impl Iterator<Item = GameEvent>) {
        self.with_lines(|lines| {
            lines.unprinted.extend(more);
            lines.print_up_to(u64::MAX);
        });
    }

    fn queue(&self, disk: &Disk, work: impl FnOnce(&mut Lines) + Send + 'static) {
        if self.0.is_some() {
            let transcript = self.clone();
            disk.run(move |_| transcript.with_lines(work));
        }
    }

    fn with_lines(&self, work: impl FnOnce(&mut Lines)) {
        if let Some(lines) = &self.0 {
            work(&mut platform::locked(lines));
        }
    }
}

impl Lines {
    fn print_up_to(&mut self, number: u64) {
        while let Some(event) = self.unprinted.pop_front_if(|event| event.number <= number) {
            // A reader that has gone away must not stop the game.
            json::write_news(&mut self.output, &event.news).ok();
        }
    }
}
