//! The server that needs no setting up: on a computer one inside the game, in a browser the site's.

use crate::prelude::*;

/// Where to host. Without this resource the default is used, which looks on the disk for the site.
#[derive(Resource, Clone, Default)]
pub(crate) struct Hosting(#[cfg(not(target_family = "wasm"))] pub net::Home);

/// A server that [`Hosting`] supplied. One that it started listens until this is dropped.
#[cfg(not(target_family = "wasm"))]
pub(super) type Hosted = net::HomeServer;

/// The site's server, with the fields that a home server has.
#[cfg(target_family = "wasm")]
pub(super) struct Hosted {
    pub address: net::ServerAddress,
    pub own_address: net::ServerAddress,
    pub has_site: bool,
}

impl Hosting {
    /// Starts the server. To go back to a room, give its old `port`.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn start(&self, port: Option<u16>, store: &Store) -> Result<Hosted, Phrase> {
        port.map_or_else(|| self.0.open(store), |port| self.0.reopen(port, store))
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn start(&self, _: Option<u16>, _: &Store) -> Result<Hosted, Phrase> {
        let address = net::ServerAddress::typed(&platform::page::site_address());
        let address = address.ok_or(text::phrase!("flag-bad-address"))?;
        Ok(Hosted { own_address: address.clone(), address, has_site: true })
    }
}
