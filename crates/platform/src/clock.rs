//! The time of day.

use web_time::{SystemTime, UNIX_EPOCH};

pub fn milliseconds_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
