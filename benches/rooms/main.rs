//! `snl serve` with a thousand rooms, beside a bare relay that flushes and sends as many bytes.
//! It is then measured again with a thousand stalled downloads beside it.
//!
//! With the argument `classes` it holds a hundred classes instead.
//!
//! It needs Linux, and `ulimit -n 10000`.

mod classes;
mod load;
mod relay;
mod stalled;

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use self::load::Kind;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const RELAY: &str = "relay";

#[tokio::main]
async fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().collect();
    if let [_, role, stored, sent] = &arguments[..]
        && role == RELAY
    {
        return relay::run(stored.parse()?, sent.parse()?).await;
    }
    // `cargo test --all-targets` runs this too, without that argument.
    if !arguments.iter().any(|it| it == "--bench") {
        return Ok(());
    }
    // A temporary folder may be in memory, where a flush costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let site = stalled::site_in(folder.path())?;
    let server = |data: &str| {
        let mut server = Command::new(env!("CARGO_BIN_EXE_snl"));
        server.args(["serve", "--listen", "127.0.0.1:0", "--json", "--web"]).arg(&site);
        server.env("SNL_DATA_DIR", folder.path().join(data));
        server
    };
    let relay = |stored: usize, sent: usize| {
        let mut relay = Command::new(std::env::current_exe()?);
        relay.args([RELAY, &stored.to_string(), &sent.to_string()]).current_dir(folder.path());
        Outcome::Ok(relay)
    };
    if arguments.iter().any(|it| it == "classes") {
        let answer = |kind| async move |url: &str| classes::run(url, kind).await;
        let (ours, our_memory) = measure(&mut server("classes"), 0, answer(Kind::Server)).await?;
        let bare = measure(&mut relay(0, 0)?, 0, answer(Kind::Relay)).await?;
        println!("{} answers", ours.len());
        compare("Server", "from an answer to the teacher", (&ours, our_memory), (&bare.0, bare.1));
        return Ok(());
    }
    let play = async |url: &str| load::run(url, Kind::Server).await;
    let ours = measure(&mut server("plain"), 0, play).await?;
    let beset = measure(&mut server("beset"), stalled::DOWNLOADS, play).await?;

    let (stored, sent) = (mean_stored_step(&folder.path().join("plain/rooms"))?, ours.0.mean_bytes);
    let play = async |url: &str| load::run(url, Kind::Relay).await;
    let (bare, bare_memory) = measure(&mut relay(stored, sent)?, 0, play).await?;

    println!("{} rolls, each of {stored} bytes stored and {sent} sent", ours.0.times.len());
    for (name, (ours, our_memory)) in [("Server", ours), ("With stalled downloads", beset)] {
        compare(
            name,
            "from a roll to all four",
            (&ours.times, our_memory),
            (&bare.times, bare_memory),
        );
    }
    Ok(())
}

/// Prints a server's times and its memory beside the relay's.
fn compare(name: &str, timed: &str, ours: (&[Duration], f64), bare: (&[Duration], f64)) {
    let report = |measure: &str, ours: f64, bare: f64| {
        println!("{name}, {measure}: {ours:.2}, relay {bare:.2}, {:.2}x", ours / bare);
    };
    for percentile in [50, 99] {
        let [ours, bare] = [ours, bare].map(|(times, _)| milliseconds_at(percentile, times));
        report(&format!("{timed}, {percentile}th percentile, ms"), ours, bare);
    }
    report("peak memory, MB", ours.1, bare.1);
}

struct Killed(Child);

impl Drop for Killed {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// What `load` gives, and the peak memory in megabytes.
async fn measure<T>(
    command: &mut Command,
    downloads: usize,
    load: impl AsyncFnOnce(&str) -> Outcome<T>,
) -> Outcome<(T, f64)> {
    let mut server = Killed(command.stdout(Stdio::piped()).spawn()?);
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
    let listening: serde_json::Value = serde_json::from_str(&line)?;
    let address = listening["url"].as_str().ok_or("no address")?.replace("http://", "");
    let _stalling = tokio::task::JoinSet::from_iter(
        (0..downloads).map(|number| stalled::keep_stalling(address.clone(), number)),
    );
    let measured = load(&format!("ws://{address}/room")).await?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok((measured, peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6))
}

fn mean_stored_step(rooms: &Path) -> Outcome<usize> {
    let mut lengths = Vec::new();
    for file in rooms.read_dir()? {
        let text = std::fs::read_to_string(file?.path())?;
        lengths.extend(text.split_inclusive('\n').skip(1).map(str::len));
    }
    Ok(lengths.iter().sum::<usize>() / lengths.len())
}

fn milliseconds_at(percentile: usize, times: &[Duration]) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() * percentile / 100].as_secs_f64() * 1000.0
}
