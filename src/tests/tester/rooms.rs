//! Several games at once, and the real time that their sockets take.

use std::net::{Ipv4Addr, TcpListener};
use std::time::{Duration, Instant};

use net::Home;

use super::Tester;
use crate::game::{CurrentRoom, Hosting};

const PATIENCE: Duration = Duration::from_secs(60);

/// It can reopen a room, but without `ports` it can open none.
pub(super) fn on_loopback(ports: Vec<u16>) -> Hosting {
    Hosting(Home { only_address: Some(Ipv4Addr::LOCALHOST), ports, site: None })
}

pub fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port()
}

impl Tester {
    pub fn hosting(flags: &str) -> Self {
        let mut tester = Self::new(flags);
        tester.app.insert_resource(on_loopback(vec![free_port(), free_port()]));
        tester
    }

    /// Gives the link, and leaves its dialog open.
    pub fn invite(&mut self) -> String {
        let is_in_a_room = self.get::<CurrentRoom>().is_entered();
        self.click_through(&[if is_in_a_room { "Menu" } else { "Play together" }, "Invite"]);
        together([self], |[it]| it.get::<CurrentRoom>().setup.is_some());
        self.get::<CurrentRoom>().invitation().unwrap()
    }

    /// From Setup, by typing a link or a class's number.
    pub fn join(&mut self, typed: &str) {
        self.click_through(&["Play together", "Join"]);
        self.fill_in("Link or number", typed);
        self.click("Join");
    }
}

#[track_caller]
pub fn together<const N: usize>(
    mut testers: [&mut Tester; N],
    is_reached: impl Fn(&mut [&mut Tester; N]) -> bool,
) {
    let start = Instant::now();
    while !is_reached(&mut testers) {
        assert!(start.elapsed() < PATIENCE, "the screens say {:?}", testers.map(Tester::texts));
        std::thread::sleep(Duration::from_millis(2));
        testers.iter_mut().for_each(|it| it.frames(1));
    }
    testers.iter_mut().for_each(|it| it.frames(2));
}
