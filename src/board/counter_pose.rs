//! Where a character stands on a board, and how it gets from one place to another.

use art::CELL;
use bevy_tweening::TweenAnim;
use ui::engine::animation::{animation, plateau, swell};

use super::map::BoardMap;
use crate::prelude::*;

/// For 2, 3 and 4 counters on a cell: their size, and each one's offset in cells.
const HUDDLES: [(f32, &[[f32; 2]]); 3] = [
    (0.84, &[[-0.24, -0.15], [0.27, -0.02]]),
    (0.8, &[[0.18, 0.26], [-0.3, -0.22], [0.34, -0.24]]),
    (0.76, &[[-0.06, 0.3], [0.44, 0.2], [-0.34, -0.26], [0.2, -0.3]]),
];
/// The size of a counter that waits by START, and the room that it takes in the queue.
const WAITING: f32 = 0.72;
const QUEUE: f32 = 0.8 * CELL;
/// A board that is this many times as wide as it is high leaves room for the queue beneath it.
const LOW_BOARD: f32 = 1.4;
/// From a snake's spine up to the middle of whoever sits on it.
const SADDLE: Vec2 = Vec2::new(0.0, 0.3 * CELL);
/// How far down a snake a rider starts, so as to leave its face in view.
const MOUNT: f32 = 0.7 * CELL;
/// From a snake's neck to where a counter backs away to, if it looks right.
const ARMS_LENGTH: Vec2 = Vec2::new(0.86 * CELL, -0.02 * CELL);

/// A counter's position, size and lean, in the board's units.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct CounterPose {
    /// The middle of the character.
    pub at: Vec2,
    /// 1 with a cell to itself; 0 off the board.
    pub size: f32,
    /// Its clockwise tilt, into the way that it is going.
    pub lean: f32,
}

impl CounterPose {
    pub fn new(at: Vec2, size: f32) -> Self {
        Self { at, size, lean: 0.0 }
    }

    pub fn alone_on(map: &BoardMap, cell: Cell) -> Self {
        // A large one keeps its face clear of the square's number.
        let size = map.counter_size();
        Self::new(map.stand(cell) + Vec2::new(0.4, -0.4) * CELL * (size - 1.0), size)
    }

    /// Where a counter on 0 waits to be hopped or chosen: beside START, with `ahead` before it.
    pub fn waiting(map: &BoardMap, ahead: usize) -> Self {
        let (board, start) = (map.size(), map.centre(1).x);
        let (first, size) = match board.x > LOW_BOARD * board.y {
            true => (Vec2::new(start, -board.y - 0.5 * CELL), map.counter_size() * 0.9),
            false => (Vec2::new(start + CELL, -board.y + 0.12 * CELL), WAITING),
        };
        Self::new(first + Vec2::X * QUEUE * size * ahead as f32, size)
    }

    /// Where a player's counter belongs, given who else is on its cell.
    pub fn resting(map: &BoardMap, positions: &[Cell], player: usize) -> Self {
        let cell = positions[player];
        if cell == 0 {
            return Self::new(map.stand(1) - Vec2::X * CELL, 0.0);
        }
        let count_here = |cells: &[Cell]| cells.iter().filter(|&&other| other == cell).count();
        match count_here(positions).checked_sub(2).map(|crowd| HUDDLES[crowd]) {
            Some((size, offsets)) => {
                let offset = Vec2::from(offsets[count_here(&positions[..player])]);
                Self::new(map.centre(cell) + offset * CELL, size * map.counter_size())
            }
            None => Self::alone_on(map, cell),
        }
    }
}

/// One stretch of a move.
#[derive(Clone)]
pub(crate) struct Leg {
    pub act: Animation,
    pub to: CounterPose,
    /// The points to pass through. Each gap between them takes an equal share of the progress.
    path: Vec<Vec2>,
    first_size: f32,
}

impl Leg {
    pub fn straight(act: Animation, from: CounterPose, to: CounterPose) -> Self {
        Self { act, to, path: vec![from.at, to.at], first_size: from.size }
    }

    /// One step of a walk. Between straight rows it goes all the way back along the board.
    pub fn step(map: &BoardMap, [last, cell]: [Cell; 2], from: CounterPose) -> Self {
        let (to, mut path) = (CounterPose::alone_on(map, cell), map.way_back(last.min(cell)));
        if path.is_empty() {
            return Self::straight(Animation::Hop, from, to);
        } else if cell < last {
            path.reverse();
        }
        path[0] = from.at;
        Self { act: Animation::Scamper, to, path, first_size: from.size }
    }

    pub fn on_the_spot(act: Animation, here: CounterPose) -> Self {
        Self::straight(act, here, CounterPose { lean: 0.0, ..here })
    }

    /// Away from a snake's mouth, and over its head onto its back.
    pub fn licked_by(map: &BoardMap, snake: Jump, from: CounterPose) -> Self {
        let Some(head) = map.head(snake) else { return Self::on_the_spot(Animation::Fret, from) };
        let front = head.neck + ARMS_LENGTH * Vec2::new(head.facing, 1.0);
        let front = front.with_x(front.x.clamp(0.3 * CELL, map.size().x - 0.3 * CELL));
        let to = CounterPose::new(
            ride(map, snake).first().copied().unwrap_or(head.neck),
            map.counter_size(),
        );
        let act = Animation::Licked { facing: head.facing };
        Self { act, to, path: vec![from.at, front, to.at], first_size: from.size }
    }

    /// Along a jump's own curve, bent at its ends to meet where the counter stands.
    pub fn along(map: &BoardMap, jump: Jump, act: Animation, from: CounterPose) -> Self {
        let to = CounterPose::alone_on(map, jump.to);
        let mut path = if jump.is_ladder() { map.path(jump) } else { ride(map, jump) };
        let (Some(&start), Some(&end)) = (path.first(), path.last()) else {
            return Self::straight(act, from, to);
        };
        let last = path.len().max(2) - 1;
        for (index, point) in path.iter_mut().enumerate() {
            let along = index as f32 / last as f32;
            *point += (from.at - start) * (1.0 - along).powi(8) + (to.at - end) * along.powi(8);
        }
        Self { act, to, path, first_size: from.size }
    }

    /// The same leg, travelled smoothly and upright.
    pub fn gliding(self) -> Self {
        // A lantern is gentle enough, and must not be left behind.
        if self.act == Animation::Carried { self } else { Self { act: Animation::Glide, ..self } }
    }

    /// A tween of a [`CounterPose`]. `time` must not be zero.
    pub fn travelled(self, time: Duration) -> TweenAnim {
        animation(time, move |counter_pose: &mut CounterPose, now| {
            let progress = self.act.progress(now);
            let ahead = self.point_at(progress + 0.04) - self.point_at(progress - 0.04);
            let lean = match self.act {
                Animation::Hop => 0.16 * swell(progress, 0.0, 1.0),
                Animation::Climb { .. } => 0.55 * plateau(now, 0.0, 1.0, 0.1),
                // It leans back, as on a slide.
                Animation::Slide => -0.55 * plateau(now, 0.0, 1.0, 0.2),
                _ => 0.0,
            };
            *counter_pose = CounterPose {
                at: self.point_at(progress),
                size: self.first_size.lerp(self.to.size, progress),
                lean: lean * ahead.normalize_or_zero().x,
            };
        })
    }

    fn point_at(&self, progress: f32) -> Vec2 {
        let last = self.path.len() - 1;
        let place = progress.clamp(0.0, 1.0) * last as f32;
        let index = place as usize;
        self.path[index].lerp(self.path[(index + 1).min(last)], place.fract())
    }
}

/// The path of a counter that rides down a snake. It keeps at least half of the snake's length.
fn ride(map: &BoardMap, snake: Jump) -> Vec<Vec2> {
    let spine = map.path(snake);
    let neck = spine.iter().take_while(|point| point.distance(spine[0]) < MOUNT).count();
    spine[neck.min(spine.len() / 2)..].iter().map(|point| point + SADDLE).collect()
}
