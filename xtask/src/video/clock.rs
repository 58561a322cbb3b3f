//! The game's own clock, worked out from when it drew its frames.
//!
//! A busy machine holds that clock back. The film follows it, so that every move lasts as long as
//! its sound however the filming went.

/// The game counts a slower frame as this long: `LONGEST_FRAME` in its `pacing.rs`.
const LONGEST_FRAME: f64 = 0.1;
/// After so long without a frame the game is asleep, and the film goes on without it.
const LONGEST_STALL: f64 = 2.0;
/// While one frame is logged the one before is being drawn, and the one before that is on show.
const FRAMES_IN_FLIGHT: usize = 2;

#[derive(Clone, Copy)]
struct Frame {
    /// In seconds since 1970, as every real time is here.
    logged: f64,
    game_time: f64,
}

pub(super) struct GameClock {
    rate: f64,
    frames: Vec<Frame>,
}

impl GameClock {
    pub fn new(rate: f64) -> Self {
        Self { rate, frames: Vec::new() }
    }

    pub fn note_frame(&mut self, logged: f64) {
        self.frames.push(Frame { logged, game_time: self.at(logged) });
    }

    /// The game's seconds since its first frame.
    pub fn at(&self, real_time: f64) -> f64 {
        let drawn = self.frames.partition_point(|frame| frame.logged <= real_time);
        self.frames[..drawn].last().map_or(0.0, |frame| {
            let waited = real_time - frame.logged;
            let counted = waited.min(LONGEST_FRAME) + (waited - LONGEST_STALL).max(0.0);
            frame.game_time + counted * self.rate
        })
    }

    /// An expression for ffmpeg: the game's time in the picture that was on show at real time `T`.
    pub fn time_on_show(&self) -> String {
        let arrivals = self.frames.iter().skip(FRAMES_IN_FLIGHT).map(|frame| frame.logged);
        search(&Vec::from_iter(arrivals.zip(self.frames.iter().map(|frame| frame.game_time))))
    }
}

/// A binary search, as ffmpeg has no tables and nests only a hundred deep.
fn search(steps: &[(f64, f64)]) -> String {
    match steps {
        [] => "0".to_owned(),
        [(_, value)] => format!("{value:.4}"),
        _ => {
            let (earlier, later) = steps.split_at(steps.len() / 2);
            format!("if(lt(T,{:.3}),{},{})", later[0].0, search(earlier), search(later))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_half_speed(frames: &[f64]) -> GameClock {
        let mut clock = GameClock::new(0.5);
        frames.iter().for_each(|&logged| clock.note_frame(logged));
        clock
    }

    fn milliseconds(clock: &GameClock, real_time: f64) -> f64 {
        (1000.0 * clock.at(real_time)).round()
    }

    #[test]
    fn a_slow_frame_holds_the_clock_back() {
        let clock = at_half_speed(&[10.0, 10.04, 11.0, 11.04]);
        let times = [9.0, 10.02, 10.04, 10.5, 11.0, 11.04].map(|it| milliseconds(&clock, it));
        assert_eq!(times, [0.0, 10.0, 20.0, 70.0, 70.0, 90.0]);
    }

    #[test]
    fn the_clock_runs_on_while_the_game_sleeps() {
        let clock = at_half_speed(&[10.0]);
        assert_eq!(milliseconds(&clock, 24.0) - milliseconds(&clock, 20.0), 2000.0);
    }

    #[test]
    fn a_picture_has_the_time_of_its_own_frame_and_not_of_its_showing() {
        assert_eq!(
            at_half_speed(&[1.0, 1.1, 1.2, 1.3, 1.4]).time_on_show(),
            "if(lt(T,1.300),0.0000,if(lt(T,1.400),0.0500,0.1000))"
        );
    }
}
