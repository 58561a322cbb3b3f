//! The outside programs that are needed, and the packages that have them.

use std::process::Command;

use crate::process::tethered;
use crate::{Error, Result};

/// A program that is looked for on the path.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// Its file's name.
    pub program: &'static str,
    /// The Debian package that has it.
    pub package: &'static str,
}

impl Tool {
    /// The virtual display.
    pub const XVFB: Self = Self { program: "Xvfb", package: "xvfb" };
    /// Clicks and types.
    pub const XDOTOOL: Self = Self { program: "xdotool", package: "xdotool" };
    /// Photographs a window.
    pub const IMPORT: Self = Self { program: "import", package: "imagemagick" };
    pub(crate) const XCLIP: Self = Self { program: "xclip", package: "xclip" };
    pub(crate) const SETXKBMAP: Self = Self { program: "setxkbmap", package: "x11-xkb-utils" };
    pub(crate) const SETPRIV: Self = Self { program: "setpriv", package: "util-linux" };

    /// Fails, naming the package, unless it is installed.
    pub fn require(self) -> Result {
        let Self { program, package } = self;
        let path = std::env::var_os("PATH").unwrap_or_default();
        if std::env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
            return Ok(());
        }
        Err(Error(format!("{program} is missing: on Debian and Ubuntu, install {package}")))
    }

    /// A command that runs it, and that cannot outlive this thread.
    pub fn command(self) -> Result<Command> {
        self.require()?;
        tethered(self.program)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_is_named_with_its_package() {
        let tool = Tool { program: "no-such-program", package: "its-package" };
        assert_eq!(
            tool.command().unwrap_err().to_string(),
            "no-such-program is missing: on Debian and Ubuntu, install its-package"
        );
    }
}
