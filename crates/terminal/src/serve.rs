//! `snl serve`: rooms, and the browser game beside them.

use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use flags::{BadInput, parse_address};
use net::{Server, ServerAddress, ServerOptions, packaged_site};
use platform::{Severity, say_on_stderr};
use session::json;
use store::Store;
use text::{Phrase, phrase};

use super::Failure;

const USUAL_PORT: u16 = 8080;
const ROOMS: &str = "rooms";

#[derive(Args)]
pub(crate) struct Flags {
    /// Where to listen: 0.0.0.0:8080 lets other computers in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    #[arg(value_parser = parse_listen)]
    listen: SocketAddr,

    /// The folder of the browser game, to serve that too [default: the one that came with snl]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    web: Option<PathBuf>,

    /// Let the pages of a site that is hosted elsewhere use the rooms; repeat it for more
    #[arg(long, value_name = "URL", value_parser = parse_address)]
    allow_origin: Vec<ServerAddress>,

    /// Print the address as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(flags: Flags, store: &Store) -> Result<(), Failure> {
    let server = Server::start(ServerOptions {
        listen: flags.listen,
        folder: store.data_dir().join(ROOMS),
        site: flags.web.or_else(packaged_site),
        origins: flags.allow_origin,
        is_at_home: false,
        warn: |warning| say_on_stderr(Severity::Warning, warning),
    });
    let server = server.map_err(BadInput)?;
    let url = &format!("http://{}", server.address);
    match flags.json {
        true => json::print(&serde_json::json!({"event": "listening", "url": url}))?,
        false => {
            writeln!(io::stdout(), "{}", phrase!("serve-listening", url = Phrase::uncut(url)))?
        }
    }
    // Every change is stored before it is sent, so any signal may end the server at any moment.
    loop {
        std::thread::park();
    }
}

/// Reads an address, a port or both. No name is looked up, and only a number opens it to others.
fn parse_listen(typed: &str) -> Result<SocketAddr, String> {
    let typed = typed.trim().replace("localhost", "127.0.0.1");
    let port = typed.trim_start_matches(':').parse().ok().filter(|_| !typed.starts_with("::"));
    (typed.parse().ok())
        .or_else(|| Some((Ipv4Addr::LOCALHOST, port?).into()))
        .or_else(|| Some((typed.parse::<Ipv4Addr>().ok()?, USUAL_PORT).into()))
        .or_else(|| Some((typed.parse::<Ipv6Addr>().ok()?, USUAL_PORT).into()))
        .ok_or_else(|| phrase!("flag-bad-listen").to_string())
}
