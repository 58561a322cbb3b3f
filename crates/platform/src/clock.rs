//! The time of day.

use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

pub fn milliseconds_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

/// The time since a reading of [`milliseconds_since_1970`], or zero if the clock has been put back.
pub fn time_since(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds_since_1970().saturating_sub(milliseconds))
}
