//! The outside programs that the chores run, and installing them.

use std::process::Command;

use anyhow::{Result, ensure};
use window_driver::Tool;

use crate::project;

pub const COMPARE: Tool = Tool { program: "compare", ..Tool::IMPORT };
pub const CONVERT: Tool = Tool { program: "convert", ..Tool::IMPORT };
pub const MONTAGE: Tool = Tool { program: "montage", ..Tool::IMPORT };
pub const FFMPEG: Tool = Tool { program: "ffmpeg", package: "ffmpeg" };
pub const FFPROBE: Tool = Tool { program: "ffprobe", ..FFMPEG };

/// Installs any of these that are missing, or says which package has it.
pub fn require(tools: &[Tool]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this needs Linux");
    for tool in tools {
        let Err(missing) = tool.require() else { continue };
        eprintln!("{missing}");
        // The tests need all the others, so the scripts know each system's name for them.
        if tool.package == FFMPEG.package {
            call_common_script("install_packages ffmpeg")?;
        } else {
            prepare_system()?;
        }
        tool.require()?;
    }
    Ok(())
}

/// Installs what is needed to build the game and to drive its window.
pub fn prepare_system() -> Result<()> {
    call_common_script("prepare_system test")
}

fn call_common_script(call: &str) -> Result<()> {
    let script = format!("set -euo pipefail; source scripts/common.sh; {call}");
    let status = Command::new("bash").args(["-c", &script]).current_dir(project::path("")).status();
    ensure!(status.is_ok_and(|status| status.success()), "cannot install the system packages");
    Ok(())
}

/// ffmpeg, saying nothing but errors.
pub fn ffmpeg() -> Result<Command> {
    let mut ffmpeg = FFMPEG.command()?;
    ffmpeg.args(["-loglevel", "error", "-y"]);
    Ok(ffmpeg)
}

/// Arguments that hold no spaces, from one line.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace()
}
