//! What a process has used, from `/proc`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use window_driver::output_of;

/// In all its threads, and in the kernel for it.
pub fn processor_seconds(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks_a_second: f64 = output_of(Command::new("getconf").arg("CLK_TCK"))?.trim().parse()?;
    Ok(parse_ticks(&stat).context("cannot read the processor time")? / ticks_a_second)
}

/// Its resident memory.
pub fn megabytes(process: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    parse_megabytes(&status).context("cannot read the resident memory")
}

fn parse_ticks(stat: &str) -> Option<f64> {
    const FIELDS_BETWEEN_NAME_AND_TIMES: usize = 11;
    let after_name = stat.rsplit_once(')')?.1;
    let mut times = after_name.split_whitespace().skip(FIELDS_BETWEEN_NAME_AND_TIMES);
    Some(times.next()?.parse::<f64>().ok()? + times.next()?.parse::<f64>().ok()?)
}

fn parse_megabytes(status: &str) -> Option<f64> {
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_user_and_system_time_whatever_the_name() {
        let stat = "42 (a (new) game) S 1 42 42 0 -1 4194304 900 0 3 0 120 35 7 9 20 0";
        assert_eq!(parse_ticks(stat), Some(155.0));
    }

    #[test]
    fn memory_is_the_resident_set() {
        let status = "VmHWM:\t  409600 kB\nVmRSS:\t  204800 kB\nRssAnon:\t  1024 kB\n";
        assert_eq!(parse_megabytes(status), Some(200.0));
    }
}
