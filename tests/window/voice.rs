//! The voice through the real Speech Dispatcher, whose log says what it spoke.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::Value;
use window_driver::{Desktop, Game, Logging, Process, Result, Size, Tool};

use crate::GAME;
use crate::sound_server::{AUDIBLE, SoundServer};

const SPEECH_DISPATCHER: Tool = Tool { program: "speech-dispatcher", package: "speech-dispatcher" };
const NAMES: [&str; 2] = ["Red", "Blue"];
const BOARD: &str = "columns = 4\nrows = 3\nladders = [[2, 7]]\nsnakes = [[5, 1]]";
const LAST_CELL: u64 = 12;
/// A ladder, a snake, a roll that is too high, a ladder, and the win.
const DICE: &str = "2,5,6,1,5";

struct SpeechService {
    process: Process,
    log: PathBuf,
    sentences_heard: usize,
}

impl SpeechService {
    /// It speaks into the headphones, so that the game's other sounds are not taken for it.
    fn start(desktop: &Desktop) -> Result<Self> {
        let mut command = desktop.private_tool(SPEECH_DISPATCHER)?;
        command.args(["--run-single", "--timeout=0", "--log-level=5", "--log-dir"]);
        command.arg(desktop.home()).env("PULSE_SINK", "headphones");
        let mut process = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
        let socket = desktop.home().join("speech-dispatcher/speechd.sock");
        process.wait_until("its socket", || Ok(socket.exists().then_some(())))?;
        Ok(Self { process, log: desktop.home().join("speech-dispatcher.log"), sentences_heard: 0 })
    }

    /// What was spoken to its end since this was last asked, once that ends with these words.
    fn hear_up_to(&mut self, words: &str) -> Result<Vec<String>> {
        let Self { process, log, sentences_heard } = self;
        let heard = process.wait_until(&format!("the voice to say {words:?}"), || {
            let mut heard = spoken_whole(&String::from_utf8_lossy(&fs::read(&*log)?));
            heard.drain(..*sentences_heard);
            Ok(heard.last().is_some_and(|last| last == words).then_some(heard))
        })?;
        *sentences_heard += heard.len();
        heard.iter().for_each(|sentence| println!("Voice: {sentence}"));
        Ok(heard)
    }
}

/// Leaves out a sentence that was broken off, or that the next one did not wait for.
fn spoken_whole(log: &str) -> Vec<String> {
    let (mut spoken, mut speaking) = (Vec::new(), None);
    for line in log.lines() {
        if let Some((_, queued)) = line.split_once("Queueing message |") {
            speaking = queued.rsplit_once('|').map(|(words, _)| words.trim().to_owned());
        } else if line.contains("REPLY:|702-") {
            spoken.extend(speaking.take());
        }
    }
    spoken
}

fn launch_talking(desktop: &Desktop) -> Result<Game<'_>> {
    let settings = r#"{"version": 3, "volume": 100, "voice": true}"#;
    fs::write(desktop.data().join("settings.json"), settings)?;
    fs::write(desktop.data().join("tiny.toml"), BOARD)?;
    let mut command = desktop.private_command(GAME)?;
    command.args(["--player", NAMES[0], "--player", NAMES[1], "--board", "tiny.toml"]);
    command.args(["--dice", DICE, "--json", "--speed", "fast", "--size", "640x480"]);
    command.env("PATH", path_with_no_service_to_start(desktop)?).env_remove("SPEECHD_ADDRESS");
    desktop.launch(&mut command, Logging::Rests)
}

fn path_with_no_service_to_start(desktop: &Desktop) -> Result<String> {
    let programs = desktop.home().join("bin");
    fs::create_dir(&programs)?;
    std::os::unix::fs::symlink("/bin/false", programs.join(SPEECH_DISPATCHER.program))?;
    Ok(format!("{}:{}", programs.display(), std::env::var("PATH").unwrap_or_default()))
}

/// What should be said of a `move` event, up to the next player's call.
fn telling_of(made: &Value) -> Vec<String> {
    let [player, roll, from, to] =
        ["player", "roll", "from", "to"].map(|key| made[key].as_u64().unwrap());
    let name = NAMES[player as usize];
    let mut telling = vec![format!("{name} rolled {roll}")];
    if from + roll > LAST_CELL {
        telling.push(format!("Too high: needs exactly {}", LAST_CELL - from));
    } else {
        telling.extend((from + 1..=from + roll).map(|cell| cell.to_string()));
    }
    for jump in made["jumps"].as_array().unwrap() {
        let kind = if jump[0].as_u64() < jump[1].as_u64() { "Ladder" } else { "Snake" };
        telling.push(format!("{kind}! {} to {}", jump[0], jump[1]));
    }
    telling.push(match to {
        LAST_CELL => format!("{name} wins!"),
        _ => format!("{}'s turn", NAMES[1 - player as usize]),
    });
    telling
}

#[test]
#[ignore = "needs a speech service: scripts/test-devices"]
fn the_voice_tells_each_move_as_it_happened_aloud_and_to_the_end_of_every_sentence() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let server = SoundServer::start(&desktop)?;
    let mut recording = server.record("headphones")?;
    let mut service = SpeechService::start(&desktop)?;
    let mut game = launch_talking(&desktop)?;
    assert_eq!(game.event()?["event"], "start");
    service.hear_up_to("Red's turn")?;
    for roll in DICE.split(',') {
        game.wait_for_a_calm("Playing Closed Waiting")?;
        recording.peak()?;
        game.key("space")?;
        let telling = telling_of(&game.event()?);
        assert_eq!(service.hear_up_to(telling.last().unwrap())?, telling);
        assert!(recording.peak()? > AUDIBLE, "nothing was heard of the {roll}");
    }
    assert_eq!(game.event()?["event"], "won");
    Ok(())
}

#[test]
#[ignore = "needs a speech service: scripts/test-devices"]
fn the_voice_speaks_the_language_of_the_game() -> Result {
    let desktop = Desktop::open(Size::USUAL)?.speaking("hi");
    let server = SoundServer::start(&desktop)?;
    let mut recording = server.record("headphones")?;
    let mut service = SpeechService::start(&desktop)?;
    let _game = launch_talking(&desktop)?;
    service.hear_up_to("Red की बारी")?;
    assert!(recording.peak()? > AUDIBLE, "nothing was heard");
    assert!(String::from_utf8_lossy(&fs::read(&service.log)?).contains("LANGUAGE hi"));
    Ok(())
}

#[test]
fn with_no_speech_service_the_voice_turns_itself_off_and_the_game_plays() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = launch_talking(&desktop)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    game.key("space")?;
    game.wait_for_count("move", 1)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    assert_eq!(desktop.settings()?["voice"], false);
    Ok(())
}
