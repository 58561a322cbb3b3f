//! The server: rooms, classes, and the site beside them. It runs on threads of its own.

mod accepting;
mod classes;
mod connection;
mod http;
mod journal;
mod limits;
mod listener;
mod open_room;
mod registry;
mod room_file;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

pub(super) use self::limits::Limits;
use self::registry::RoomRegistry;
#[cfg(test)]
pub(super) use self::{classes::Numbers, limits::Rate, room_file::RoomFile};
use super::link::ServerAddress;
use text::{Phrase, file_fault, phrase};

/// The most threads for rooms' work. They block on the disk, so there are more than cores.
const ROOM_THREADS: usize = 64;

pub struct ServerOptions {
    pub listen: SocketAddr,
    /// Where the rooms are kept.
    pub folder: PathBuf,
    pub site: Option<PathBuf>,
    /// Other sites whose pages may use the rooms.
    pub origins: Vec<ServerAddress>,
    /// Whether only this computer may open rooms.
    pub is_at_home: bool,
    /// Tells whoever runs the server of a room that cannot be read or stored.
    pub warn: fn(Phrase),
}

/// A running server. It listens until it is dropped.
pub struct Server {
    pub address: SocketAddr,
    _runtime: Runtime,
}

impl Server {
    pub fn start(options: ServerOptions) -> Result<Self, Phrase> {
        let limits = Limits::default();
        let wanted = limits.open_files() as u64;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        Self::within(limits.within_open_files(files as usize), options)
    }

    pub(super) fn within(limits: Limits, options: ServerOptions) -> Result<Self, Phrase> {
        let ServerOptions { listen, folder, site, origins, is_at_home, warn } = options;
        let site = site.map(http::Site::at).transpose()?;
        let cannot_listen = |error| {
            let address = Phrase::uncut(listen);
            phrase!("serve-cannot-listen", address = address, reason = file_fault(&error))
        };
        let runtime = (Builder::new_multi_thread().max_blocking_threads(ROOM_THREADS))
            .enable_all()
            .build()
            .map_err(cannot_listen)?;
        let listener = runtime.block_on(TcpListener::bind(listen)).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let registry = Arc::new(RoomRegistry::open(folder, limits, warn)?);
        runtime.block_on(registry.sweep());
        runtime.spawn(registry.clone().keep_sweeping());
        let routes = http::routes(registry, site, origins, is_at_home);
        runtime.spawn(accepting::serve(listener, routes, limits));
        Ok(Self { address, _runtime: runtime })
    }
}
