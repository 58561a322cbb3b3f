//! The server that needs no setting up: on a computer one inside the game, in a browser the site's.

use net::ServerAddress;
#[cfg(not(target_family = "wasm"))]
use net::{Home, HomeServer};

use crate::prelude::*;

#[derive(Resource, Clone, Default)]
pub(crate) struct Hosting(#[cfg(not(target_family = "wasm"))] pub Home);

/// A server that [`Hosting`] supplied. One that it started listens until this is dropped.
pub(super) struct Hosted {
    /// The server's address as other devices reach it, and as this one does.
    pub address: ServerAddress,
    pub own_address: ServerAddress,
    pub port: Option<u16>,
    pub has_site: bool,
    #[cfg(not(target_family = "wasm"))]
    _server: HomeServer,
}

impl Hosting {
    /// Starts the server. To go back to a room, give its old `port`.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn start(&self, port: Option<u16>, store: &Store) -> Result<Hosted, Phrase> {
        let server = port.map_or_else(|| self.0.open(store), |port| self.0.reopen(port, store))?;
        Ok(Hosted {
            address: server.address.clone(),
            own_address: server.own_address.clone(),
            port: Some(server.port()),
            has_site: server.has_site,
            _server: server,
        })
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn start(&self, port: Option<u16>, _: &Store) -> Result<Hosted, Phrase> {
        let address = ServerAddress::typed(&platform::page::site_address());
        let address = address.ok_or(text::phrase!("flag-bad-address"))?;
        Ok(Hosted { own_address: address.clone(), address, port, has_site: true })
    }
}
