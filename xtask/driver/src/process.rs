//! Child processes that end when their owner does.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::{Error, Result, Tool};

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(180);
const POLL: Duration = Duration::from_millis(20);

/// The kernel ends the program with the thread that starts it, even if that is killed outright.
pub(crate) fn tethered(program: impl AsRef<OsStr>) -> Result<Command> {
    Tool::SETPRIV.require()?;
    let mut command = Command::new(Tool::SETPRIV.program);
    command.args(["--pdeathsig", "TERM", "--"]).arg(program);
    Ok(command)
}

/// Runs a command that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|why| Error(format!("{command:?}: {why}")))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Error(format!("{command:?} failed with {}: {}", output.status, said.trim())));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn poll<T>(awaited: &str, mut answer: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(answer) = answer()? {
            return Ok(answer);
        }
        std::thread::sleep(POLL);
    }
    Err(Error(format!("gave up waiting for {awaited}")))
}

/// A running program, which is killed when this is dropped.
pub struct Process(Child);

impl Process {
    /// Starts the command.
    pub fn spawn(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).map_err(|why| Error(format!("{command:?}: {why}")))
    }

    /// Its number under `/proc`.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.0.try_wait()?)
    }

    /// Asks again and again until there is an answer. Gives up if the program ends or hangs.
    pub fn wait_until<T>(
        &mut self,
        awaited: &str,
        mut answer: impl FnMut() -> Result<Option<T>>,
    ) -> Result<T> {
        poll(awaited, || {
            // Asked first, so that its last words are still heard.
            let status = self.status()?;
            match (answer()?, status) {
                (None, Some(status)) => {
                    Err(Error(format!("it ended with {status} before {awaited}")))
                }
                (answer, _) => Ok(answer),
            }
        })
    }

    /// Waits for it to end by itself.
    pub fn wait(&mut self) -> Result<ExitStatus> {
        poll("it to end", || self.status())
    }

    /// Gives it the whole of its input, which must be piped, and waits for it to succeed.
    pub fn finish_with(mut self, input: &str) -> Result {
        if let Some(mut stdin) = self.0.stdin.take() {
            stdin.write_all(input.as_bytes())?;
        }
        let status = self.wait()?;
        status.success().then_some(()).ok_or_else(|| Error(format!("it ended with {status}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;

    use super::*;

    #[test]
    fn a_dropped_process_is_gone() -> Result {
        let process = Process::spawn(tethered("sleep")?.arg("600"))?;
        let entry = format!("/proc/{}", process.id());
        assert!(Path::new(&entry).exists());
        drop(process);
        assert!(!Path::new(&entry).exists());
        Ok(())
    }

    #[test]
    fn a_process_ends_with_the_thread_that_started_it() -> Result {
        const SIGTERM: i32 = 15;
        let start = || -> Result<Process> {
            let mut process = Process::spawn(tethered("sleep")?.arg("600"))?;
            let name = format!("/proc/{}/comm", process.id());
            let is_asleep = || Ok((std::fs::read_to_string(&name)? == "sleep\n").then_some(()));
            process.wait_until("sleep", is_asleep)?;
            Ok(process)
        };
        let mut orphan = std::thread::spawn(start).join().unwrap()?;
        assert_eq!(orphan.wait()?.signal(), Some(SIGTERM));
        Ok(())
    }

    #[test]
    fn waiting_stops_when_the_process_ends() -> Result {
        let mut process = Process::spawn(&mut tethered("false")?)?;
        let error = process.wait_until("an answer", || Ok(None::<()>)).unwrap_err();
        assert_eq!(error.to_string(), "it ended with exit status: 1 before an answer");
        Ok(())
    }
}
