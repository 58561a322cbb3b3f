//! A server's size and rate limits, in all and for one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use platform::locked;

use crate::link::RoomCode;
use crate::protocol::{GAMES_ARE_KEPT, Refusal};
use crate::room::keep_last;

const DAY: Duration = Duration::from_secs(24 * 3600);
/// The open files that are not connections: rooms being stored, and the program's own.
const OTHER_FILES: usize = 128;
const WRONG_CODES_REMEMBERED: usize = 100;

/// The rate of reactions for each connection. More are dropped, so that nobody can be pestered.
pub(super) const REACTIONS: Rate = Rate { at_once: 3, then_every: Duration::from_secs(3) };

/// A server's limits. Those for an address are generous, since a whole school may share one.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub rooms: usize,
    pub rooms_an_address: usize,
    /// WebSockets. An address may have as many again while devices replace their dead ones.
    pub connections: usize,
    pub connections_an_address: usize,
    /// Connections that are not, or not yet, WebSockets.
    pub downloads: usize,
    /// How long a connection may take nothing that is written to it.
    pub longest_stall: Duration,
    pub watchers_a_room: usize,
    /// For each connection.
    pub messages: Rate,
    /// This and the next three are for each address.
    pub connecting: Rate,
    pub opening: Rate,
    pub wrong_codes: Rate,
    /// Enough for six slips on each of a full class's devices, and under 1,000 in a day.
    pub wrong_numbers: Rate,
    /// How long after its last change an empty room is kept, with and without a game under way.
    pub kept_playing: Duration,
    pub kept_idle: Duration,
    /// How long the host must be away before a guest acts for them.
    pub wait_for_the_host: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 2000,
            rooms_an_address: 500,
            connections: 10_000,
            connections_an_address: 250,
            downloads: 1000,
            longest_stall: Duration::from_secs(30),
            watchers_a_room: 50,
            messages: Rate { at_once: 300, then_every: Duration::from_millis(50) },
            connecting: Rate { at_once: 1000, then_every: Duration::from_millis(20) },
            opening: Rate { at_once: 100, then_every: Duration::from_secs(120) },
            wrong_codes: Rate { at_once: 20, then_every: Duration::from_secs(5) },
            wrong_numbers: Rate { at_once: 400, then_every: Duration::from_secs(150) },
            kept_playing: GAMES_ARE_KEPT,
            kept_idle: DAY,
            wait_for_the_host: Duration::from_secs(30),
        }
    }
}

impl Limits {
    /// The open files that these limits need. A download has a socket and a file.
    pub fn open_files(&self) -> usize {
        OTHER_FILES + self.connections + 2 * self.downloads
    }

    /// Lowers the limits to what so many open files allow, so that a room can always be stored.
    pub fn within_open_files(self, files: usize) -> Self {
        let spare = files.saturating_sub(OTHER_FILES);
        let downloads = self.downloads.min(spare / 5).max(1);
        let connections = self.connections.min(spare.saturating_sub(2 * downloads));
        Self { downloads, connections, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub at_once: u32,
    pub then_every: Duration,
}

/// What is left of a [`Rate`], as the time when it will all be there again.
#[derive(Default)]
pub(super) struct Allowance(Option<Instant>);

impl Allowance {
    fn owed(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |whole| whole.saturating_duration_since(Instant::now()))
    }

    pub fn check(&self, rate: Rate) -> Result<(), Refusal> {
        let has_one = self.owed() + rate.then_every <= rate.then_every * rate.at_once;
        has_one.then_some(()).ok_or(Refusal::TooFast)
    }

    pub fn take(&mut self, rate: Rate) -> Result<(), Refusal> {
        self.check(rate)?;
        self.0 = Some(Instant::now() + self.owed() + rate.then_every);
        Ok(())
    }
}

/// What one address is using: its connections, and what is left of its rates.
#[derive(Default)]
pub(super) struct Account {
    connections: usize,
    connecting: Allowance,
    pub opening: Allowance,
    wrong_codes: Allowance,
    wrong_numbers: Allowance,
    /// The wrong codes that have been counted.
    tried: Vec<RoomCode>,
}

impl Account {
    /// The answer to a code that leads nowhere. A dead link counts once, however many devices try it.
    pub fn refuse_code(&mut self, code: RoomCode, limits: &Limits) -> Refusal {
        if !self.tried.contains(&code) {
            if let Err(why) = self.wrong_codes.take(limits.wrong_codes) {
                return why;
            }
            keep_last(WRONG_CODES_REMEMBERED, &mut self.tried, &[code]);
        }
        Refusal::NoSuchRoom
    }

    /// Gives what a class's number has `found`, unless the address has tried too many wrong ones.
    /// A repeat counts again, or a guesser could wait for a class to be given that number.
    pub fn try_number<T>(&mut self, found: Option<T>, limits: &Limits) -> Result<T, Refusal> {
        let allowed = match found {
            Some(_) => self.wrong_numbers.check(limits.wrong_numbers),
            None => self.wrong_numbers.take(limits.wrong_numbers),
        };
        allowed.or(Err(Refusal::TooManyNumbers))?;
        found.ok_or(Refusal::NoSuchNumber)
    }

    /// Checks that the address may bring in a device that its room does not know.
    pub fn check_newcomer(&self, limits: &Limits) -> Result<(), Refusal> {
        self.check_connections(limits)?;
        self.check_wrong_codes(limits)
    }

    pub fn check_wrong_codes(&self, limits: &Limits) -> Result<(), Refusal> {
        self.wrong_codes.check(limits.wrong_codes)
    }

    pub fn check_connections(&self, limits: &Limits) -> Result<(), Refusal> {
        let is_within = self.connections <= limits.connections_an_address;
        is_within.then_some(()).ok_or(Refusal::TooManyConnections)
    }
}

#[derive(Clone, Default)]
pub(super) struct Accounts(Arc<Mutex<Usage>>);

#[derive(Default)]
struct Usage {
    connections: usize,
    by_address: HashMap<IpAddr, Account>,
}

/// Counts as a connection until it is dropped.
pub(super) struct ConnectionGuard {
    accounts: Accounts,
    pub address: IpAddr,
}

impl Accounts {
    pub fn connect(&self, address: IpAddr, limits: &Limits) -> Result<ConnectionGuard, Refusal> {
        let address = household_of(address);
        let Usage { connections, by_address } = &mut *locked(&self.0);
        if *connections >= limits.connections {
            return Err(Refusal::TooManyConnections);
        }
        let account = by_address.entry(address).or_default();
        if account.connections >= 2 * limits.connections_an_address {
            return Err(Refusal::TooManyConnections);
        }
        account.connecting.take(limits.connecting)?;
        account.connections += 1;
        *connections += 1;
        Ok(ConnectionGuard { accounts: self.clone(), address })
    }

    pub fn forget_settled(&self) {
        locked(&self.0).by_address.retain(|_, it| {
            let allowances = [&it.connecting, &it.opening, &it.wrong_codes, &it.wrong_numbers];
            it.connections > 0 || allowances.iter().any(|it| !it.owed().is_zero())
        });
    }
}

impl ConnectionGuard {
    pub fn with_account<T>(&self, read: impl FnOnce(&mut Account) -> T) -> T {
        read(locked(&self.accounts.0).by_address.entry(self.address).or_default())
    }
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        self.with_account(|account| account.connections -= 1);
        locked(&self.accounts.0).connections -= 1;
    }
}

/// The address to count usage under. With IPv6 a household has a whole /64.
pub(super) fn household_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        four => four,
    }
}
