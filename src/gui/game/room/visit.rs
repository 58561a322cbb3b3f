//! All that this device holds while it is in a room.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::hosting::Hosted;
use crate::gui::engine::{Disk, Job};
use crate::net::{Client, Entry, Scene, ServerAddress};
use crate::rules::Face;
use crate::session::Request;
use crate::store::Store;

#[derive(Resource)]
pub(super) struct Visit {
    pub client: Client,
    pub keeper: Keeper,
    /// It may be any number of moves ahead of the screen.
    pub scene: Scene,
    pub last_request: Option<Request>,
    /// A choice between two dice, under `--auto`.
    pub thinking: Option<(Request, Job<Face>)>,
    /// As the other devices reach it.
    pub server: ServerAddress,
    /// The first game starts by itself once there are so many.
    pub guests: usize,
    /// Whether nobody chose the server.
    pub is_by_default: bool,
    pub is_welcome: bool,
}

impl Visit {
    pub fn new(
        client: Client,
        keeper: Keeper,
        server: ServerAddress,
        guests: usize,
        is_by_default: bool,
    ) -> Self {
        let (scene, last_request, thinking, is_welcome) = Default::default();
        Self {
            client,
            keeper,
            scene,
            last_request,
            thinking,
            server,
            guests,
            is_by_default,
            is_welcome,
        }
    }

    pub fn end(self) {
        let Self { client, keeper, .. } = self;
        // The keeper goes last, or a server at home would stop before it had told the guests.
        keeper.disk.clone().run(move |_| (client.finish(), drop(keeper)));
    }
}

/// What a visit has on the disk's queue.
pub(super) struct Keeper {
    kept: Arc<Mutex<(Entry, Option<Hosted>)>>,
    disk: Disk,
}

impl Keeper {
    pub fn new(entry: Entry, hosted: Option<Hosted>, disk: Disk) -> Self {
        Self { kept: Arc::new((entry, hosted).into()), disk }
    }

    pub fn queue(&self, work: impl FnOnce(&mut Entry, &Store) + Send + 'static) {
        let kept = self.kept.clone();
        self.disk.run(move |store| {
            work(&mut kept.lock().unwrap_or_else(PoisonError::into_inner).0, store)
        });
    }
}
