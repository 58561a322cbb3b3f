//! Clicks, drags, types and resizes at random in the real window, and watches its memory.

use std::time::{Duration, Instant};

use anyhow::Result;
use window_driver::{Desktop, Game, Logging, Point, Size, Tool};

use crate::project::GameFlag;
use crate::{tools, usage};

const SIZES: [(u32, u32); 6] =
    [(1280, 800), (360, 560), (560, 360), (640, 480), (600, 790), (1000, 700)];
const KEYS: &str =
    "space Return Tab shift+Tab Escape Up Down Left Right BackSpace 3 5 a W ctrl+a alt+Shift_L";
/// What was typed in these fields would be looked for on the network.
const ADDRESSES: [&str; 2] = ["The server's address", "Link or number"];
/// Often enough for the window to rest, and so say where its controls are.
const PAUSES: [u64; 6] = [0, 20, 60, 150, 300, 900];

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    game: GameFlag,

    /// How long to go on for
    #[arg(long, default_value_t = 20)]
    minutes: u64,

    /// Chooses the input, and the game's dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Monkey<'a> {
    game: Game<'a>,
    random: fastrand::Rng,
    size: Size,
}

pub fn run(Flags { game, minutes, seed }: Flags) -> Result<()> {
    tools::require(&[Tool::XVFB, Tool::XDOTOOL])?;
    let program = game.given_or_built()?;
    let desktop = Desktop::open(Size::USUAL)?;
    let mut monkey = Monkey::new(&desktop, &program, seed)?;
    let (began, mut acts) = (Instant::now(), 0);
    println!("minute    acts  moves  games     MB");
    for minute in 1..=minutes {
        while began.elapsed() < Duration::from_secs(60 * minute) {
            monkey.act()?;
            acts += 1;
        }
        let game = &mut monkey.game;
        let (moves, games) = (game.count("move")?, game.count("start")?);
        println!("{minute:6} {acts:7} {moves:6} {games:6} {:6.0}", usage::megabytes(game.id())?);
    }
    Ok(())
}

impl<'a> Monkey<'a> {
    fn new(desktop: &'a Desktop, program: &std::path::Path, seed: u64) -> Result<Self> {
        let mut command = desktop.private_command(program)?;
        command.args(["--json", "--seed", &seed.to_string(), "--size", &Size::USUAL.to_string()]);
        // Random presses would soon find Quit.
        let mut game = desktop.launch(command.env("SNL_IGNORE_QUIT", "1"), Logging::Rests)?;
        game.wait_for("Setup")?;
        Ok(Self { game, random: fastrand::Rng::with_seed(seed), size: Size::USUAL })
    }

    fn somewhere(&mut self) -> Result<[String; 2]> {
        let mut any = |side: u32| self.random.u32(..side) as i32;
        let anywhere = Point { x: any(self.size.width), y: any(self.size.height) };
        let control = self.random.choice(self.game.controls()?).filter(|_| self.random.u8(..5) > 0);
        let Point { x, y } = control.map_or(anywhere, |(_, place)| place);
        Ok([x, y].map(|it| it.to_string()))
    }

    fn act(&mut self) -> Result<()> {
        let ([x, y], [to_x, to_y]) = (self.somewhere()?, self.somewhere()?);
        let Self { game, random, size } = self;
        let takes_an_address = game.controls()?.iter().any(|(label, _)| ADDRESSES.contains(label));
        match random.u8(..100) {
            _ if takes_an_address => game.key("Escape")?,
            0..45 => game.xdotool(&["mousemove", &x, &y, "click", "1"])?,
            45..55 => {
                game.xdotool(&["mousemove", &x, &y, "mousedown", "1"])?;
                game.xdotool(&["mousemove", &to_x, &to_y, "mouseup", "1"])?;
            }
            55..97 => {
                game.key(random.choice(Vec::from_iter(tools::words(KEYS))).unwrap_or_default())?
            }
            _ => {
                (size.width, size.height) = random.choice(SIZES).unwrap_or(SIZES[0]);
                game.resize(*size)?;
            }
        }
        Ok(game.run_for(Duration::from_millis(random.choice(PAUSES).unwrap_or_default()))?)
    }
}
