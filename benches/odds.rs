//! Times the odds and the simulation beside two peers, and the slowest commands on their own.
//!
//! `cargo bench --no-default-features --bench odds -- [PEERS]`, where the folder PEERS holds
//! `odds.py` and `simulate.c`. `PYTHON` names a Python that has NumPy, and `CC` a C compiler.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs, thread};

use odds::Odds;
use rules::testing::classic;
use rules::{Day, DayLength, MAX_SEATS, Rules};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CLASSIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards/classic.toml");
const USUAL_PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/peers");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
/// Every figure is the best of this many runs, which take turns with those they are compared to.
const RUNS: usize = 7;
const GAMES: &str = "10000000";

fn main() -> Result<()> {
    // `cargo test --all-targets` starts this too, without the flag and without optimisation.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let peers = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let peers = PathBuf::from(peers.as_deref().unwrap_or(USUAL_PEERS));
    odds(&peers)?;
    simulation(&peers)?;
    days()?;
    slowest_commands()
}

fn odds(peers: &Path) -> Result<()> {
    let board = classic();

    // The peer times itself, as the best of ten means of ten, so this does the same.
    let ten_times = || {
        for _ in 0..10 {
            let odds = Odds::new(black_box(&board), &Rules::default(), &[0, 0]);
            let odds = odds.expect("Classic has odds");
            black_box((odds.median_turns(), odds.distribution().collect::<Vec<_>>(), odds));
        }
        Ok(())
    };
    let numpy = || -> Result<f64> {
        let mut python = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
        // Threads only slow NumPy down on so small a matrix.
        python.env("OPENBLAS_NUM_THREADS", "1").arg(peer(peers, "odds.py")?).arg(CLASSIC);
        let said = run(&mut python)?;
        Ok(said.split_whitespace().nth_back(1).ok_or("it printed no time")?.parse::<f64>()? / 1e6)
    };
    let (mut ours, mut theirs) = (f64::INFINITY, Ok(f64::INFINITY));
    for _ in 0..RUNS {
        ours = ours.min(best_of(10, ten_times)? / 10.0);
        theirs = theirs.and_then(|best: f64| numpy().map(|time| best.min(time)));
    }
    println!("Full odds for two players on Classic");
    report("ours", ours, "NumPy", theirs);
    Ok(())
}

fn simulation(peers: &Path) -> Result<()> {
    let program = Path::new(SCRATCH).join("simulate-peer");
    let compiled = peer(peers, "simulate.c").and_then(|source| {
        let mut compiler = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        run(compiler.arg("-O3").arg(source).arg("-o").arg(&program))
    });
    let cores = thread::available_parallelism()?.get();
    let doublings = (0..).map(|power| 1 << power).take_while(|&threads| threads < cores);
    let mut ours: Vec<_> = doublings.chain([cores]).map(|it| (it, f64::INFINITY)).collect();
    let mut theirs = compiled.map(|_| f64::INFINITY);
    for _ in 0..RUNS {
        for (threads, best) in &mut ours {
            let line = format!("simulate --games {GAMES} --seed 1 --threads {threads}");
            *best = best.min(seconds(|| run(&mut snl(&line)))?);
        }
        if let Ok(best) = &mut theirs {
            *best = best.min(seconds(|| run(Command::new(&program).arg(GAMES)))?);
        }
    }
    println!("{GAMES} games for one player on Classic, whole programs");
    report("1 thread", ours[0].1, "C", theirs);
    for &(threads, time) in &ours[1..] {
        report(&format!("{threads} threads"), time, "1 thread", Ok(ours[0].1));
    }
    Ok(())
}

fn days() -> Result<()> {
    let board = classic();
    let rules = Rules { team: Some(Day::Usual), ..Rules::default() }.reconciled();
    println!("Working out a team's day on Classic");
    for counters in 2..=MAX_SEATS {
        let best =
            best_of(RUNS, || Ok(black_box(DayLength::of(black_box(&board), &rules, counters))))?;
        println!("  {:>9.3} ms  {counters} counters", best * 1e3);
    }
    Ok(())
}

fn slowest_commands() -> Result<()> {
    let new_board = "board new --columns 20 --rows 20 --turns 140 --seed 1";
    fs::write(Path::new(SCRATCH).join("large.toml"), run(&mut snl(new_board))?)?;
    println!("The slowest commands");
    for line in [
        new_board,
        "odds --players 2 --pick --bump --sixes three-home",
        "odds --players 2 --pick --bump --sixes three-home --board large.toml",
    ] {
        let best = best_of(RUNS, || run(&mut snl(line)))?;
        println!("  {:>9.0} ms  snl {line}", best * 1e3);
    }
    Ok(())
}

fn report(name: &str, time: f64, baseline: &str, its_time: Result<f64>) {
    let comparison = match its_time {
        Ok(its) => format!("{:.1}x as fast as {baseline} ({:.3} ms)", its / time, its * 1e3),
        Err(reason) => format!("not compared with {baseline}: {reason}"),
    };
    println!("  {:>9.3} ms  {name}: {comparison}", time * 1e3);
}

fn peer(folder: &Path, name: &str) -> Result<PathBuf> {
    let path = folder.join(name);
    if path.is_file() { Ok(path) } else { Err(format!("there is no {}", path.display()).into()) }
}

fn snl(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snl"));
    command.args(line.split(' ')).current_dir(SCRATCH).env("SNL_DATA_DIR", SCRATCH);
    command
}

/// What a program printed, or the last line of its complaint.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{program}: {}", complaint.lines().last().unwrap_or("failed")).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The seconds of the fastest run.
fn best_of<T>(runs: usize, work: impl Fn() -> Result<T>) -> Result<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| Ok(best.min(seconds(&work)?)))
}

fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}
