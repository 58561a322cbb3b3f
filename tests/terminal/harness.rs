//! Runs `snl` in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder, with the data folder inside it.
pub struct Home(TempDir);

/// What a run of `snl` did.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home that holds one file.
    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, contents);
        home
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, making its folder. The data folder is `data`.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// `snl` with arguments that hold no spaces, and all three streams piped.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snl"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("SNL_DATA_DIR", self.path("data")).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `snl` with arguments that hold no spaces, and no input.
    pub fn snl(&self, line: &str) -> Run {
        self.snl_fed(line, "")
    }

    pub fn snl_fed(&self, line: &str, input: &str) -> Run {
        Run::of(&mut self.command(line), input)
    }

    /// Runs `snl` with arguments that may hold spaces, and no input.
    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command("").args(args), "")
    }
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may leave before it has read everything.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Requires status 0.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self
    }

    /// Requires status 0, and gives each line of output as JSON.
    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        self.ok().stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Requires status 0 and exactly one line of JSON.
    #[track_caller]
    pub fn json(self) -> Value {
        let [only] = self.json_lines().try_into().unwrap();
        only
    }

    /// Requires status 2, no output, and a one-line reason that mentions `cause`.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{self:#?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:#?}");
        assert!(self.stderr.contains(cause), "no {cause:?} in {self:#?}");
    }

    /// Requires that the output has each of `parts`, in this order.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        let mut rest = self.stdout.as_str();
        for part in parts {
            let found = rest.split_once(part);
            rest =
                found.unwrap_or_else(|| panic!("no {part:?} in its place in:\n{}", self.stdout)).1;
        }
        self
    }
}
