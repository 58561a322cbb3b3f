//! What makes a layout pleasant to look at, in whole numbers so that every platform agrees.

use rules::{Board, Cell, Jump, Random};

/// The side of the patches of board that should each have their share of ends.
const PATCH: u16 = 3;
/// The most cells in a cramped board, which has so few layouts that very short jumps are allowed.
const CRAMPED: Cell = 16;
/// Of every ten jumps, how many should be short, middling and long.
const MIX: [usize; 3] = [4, 4, 2];
/// On a board of one row, the most cells that a jump crosses.
const LONGEST_FLAT: u16 = 4;

/// How many jumps suit a board: 16 for 10 x 10, and fewer to a cell as it grows.
pub(crate) fn usual_jumps(board: &Board) -> usize {
    usize::from(match board.rows() {
        1 | 2 => (board.cells() / 5).max(2),
        rows => board.cells() / 14 + (board.columns() + rows) * 9 / 20,
    })
}

/// A jump at random. It may be misshapen, or `None` if it fell off the board.
pub(crate) fn any_jump(board: &Board, random: &mut Random) -> Option<Jump> {
    let rows = usize::from(board.rows());
    if rows == 1 {
        let mut any_cell = || 1 + random.below(board.cells().into()) as Cell;
        return Some(Jump::new(any_cell(), any_cell()));
    }
    // The smaller of two draws, so that short jumps are the commoner.
    let rise = 1 + random.below(rows - 1).min(random.below(rows - 1));
    let (column, row) = (random.below(board.columns().into()), random.below(rows - rise));
    let top_column = (column + random.below(2 * rise + 3)).checked_sub(rise + 1)?;
    let low = board.cell_at(column as u16, row as u16)?;
    let high = board.cell_at(top_column as u16, (row + rise) as u16)?;
    Some(if random.below(2) == 0 { Jump::new(low, high) } else { Jump::new(high, low) })
}

/// `cell` or one of the eight around it, unless that is off the board.
pub(crate) fn any_neighbour(board: &Board, cell: Cell, random: &mut Random) -> Option<Cell> {
    let (column, row) = board.place_of(cell)?;
    let mut shift = |at: u16| (at + random.below(3) as u16).checked_sub(1);
    board.cell_at(shift(column)?, shift(row)?)
}

/// A jump on the grid, from its lower end to its upper.
struct Shape {
    ends: [(u16, u16); 2],
    rise: u16,
    lean: i32,
    is_ladder: bool,
}

impl Shape {
    fn of(board: &Board, jump: Jump) -> Option<Self> {
        let low = board.place_of(jump.from.min(jump.to))?;
        let high = board.place_of(jump.from.max(jump.to))?;
        let lean = i32::from(high.0) - i32::from(low.0);
        Some(Self { ends: [low, high], rise: high.1 - low.1, lean, is_ladder: jump.is_ladder() })
    }

    /// Whether it is too steep to look like a row (or short, if there is only one), and does not just
    /// join two neighbours (which only a cramped board allows).
    fn is_shapely(&self, board: &Board) -> bool {
        let run = self.lean.unsigned_abs() as u16;
        let longest_run = if board.rows() == 1 { LONGEST_FLAT } else { 3 * self.rise / 2 };
        run <= longest_run && (self.rise + run > 1 || board.cells() <= CRAMPED)
    }

    /// Short, middling or long, as an index into [`MIX`].
    fn size(&self, board: &Board) -> usize {
        let limits = [1 + board.rows() / 9, 2 + board.rows() / 6];
        limits.into_iter().filter(|&limit| self.rise > limit).count()
    }
}

/// How far a board is from looking its best, or `None` if it will not do at all.
pub(crate) fn blemishes(board: &Board) -> Option<usize> {
    let jumps: Vec<Jump> = board.jumps().collect();
    let shapes: Vec<Shape> =
        jumps.iter().map(|&jump| Shape::of(board, jump)).collect::<Option<_>>()?;
    let mut ends: Vec<Cell> = jumps.iter().flat_map(|jump| [jump.from, jump.to]).collect();
    ends.sort_unstable();
    let usual = usual_jumps(board);
    if !shapes.iter().all(|shape| shape.is_shapely(board))
        || ends.first() == Some(&1)
        || ends.windows(2).any(|pair| pair[0] == pair[1])
        || jumps.len() > usual * 3 / 2 + 1
    {
        return None;
    }
    let tangle = board.tangle();
    let density = 6 * jumps.len().abs_diff(usual).pow(2) + 12 * usual.saturating_sub(jumps.len());
    let most_tangle = if board.rows() < 3 { 0 } else { (usual * 2 / 3).max(2) };
    (tangle <= most_tangle).then(|| {
        let measures = [crowding, brushing, sameness, bias].map(|it| it(board, &shapes));
        10 * tangle + density + measures.iter().sum::<usize>()
    })
}

/// The penalty for bare or uneven patches, and for ends that touch.
fn crowding(board: &Board, shapes: &[Shape]) -> usize {
    let ends: Vec<(u16, u16)> = shapes.iter().flat_map(|shape| shape.ends).collect();
    let (across, up) = ((board.columns() + 1) / PATCH, ((board.rows() + 1) / PATCH).max(1));
    let mut patches = vec![0_usize; usize::from(across * up)];
    let mut taken = vec![false; usize::from(board.cells()) + 1];
    for &(column, row) in &ends {
        let patch = row * up / board.rows() * across + column * across / board.columns();
        patches[usize::from(patch)] += 1;
        taken[board.cell_at(column, row).map_or(0, usize::from)] = true;
    }
    let share = ends.len() / patches.len();
    let uneven = patches.iter().map(|&it| it.abs_diff(share).pow(2) + 6 * usize::from(it == 0));
    let beside = ends.iter().flat_map(|&(column, row)| [(column + 1, row), (column, row + 1)]);
    let beside = beside.filter_map(|(column, row)| board.cell_at(column, row));
    uneven.sum::<usize>() + 2 * beside.filter(|&cell| taken[usize::from(cell)]).count()
}

/// The penalty for jumps that cross a row within a cell of each other: a snake needs room to wind.
fn brushing(board: &Board, shapes: &[Shape]) -> usize {
    let halves = 2 * usize::from(board.columns()) + 1;
    let mut passing = vec![0; halves * usize::from(board.rows())];
    let mut brushes = 0;
    for &Shape { ends: [(column, row), _], rise, lean, .. } in shapes {
        for up in 0..=rise {
            let half = 2 * i32::from(column) + 2 * lean * i32::from(up) / i32::from(rise.max(1));
            for near in &mut passing[usize::from(row + up) * halves + half as usize..][..3] {
                brushes += *near;
                *near += 1;
            }
        }
    }
    brushes
}

/// The penalty for too many jumps of one length or slant, or one so long that it decides the game.
fn sameness(board: &Board, shapes: &[Shape]) -> usize {
    let count = |test: &dyn Fn(&Shape) -> bool| shapes.iter().filter(|shape| test(shape)).count();
    let miss = |size: usize| {
        (10 * count(&|shape| shape.size(board) == size)).abs_diff(MIX[size] * shapes.len())
    };
    let lopsided = count(&|shape| shape.lean < 0).abs_diff(count(&|shape| shape.lean > 0));
    let (upright, vast) = (count(&|it| it.lean == 0), count(&|it| 3 * it.rise >= 2 * board.rows()));
    let stubs = count(&|it| it.rise == 0 && it.lean.abs() == 1);
    (0..MIX.len()).map(miss).sum::<usize>() * 2 / 3 + lopsided + 3 * upright + 8 * (vast + stubs)
}

/// The penalty for unequal snakes and ladders in any quarter, or no snake in the top row.
fn bias(board: &Board, shapes: &[Shape]) -> usize {
    let mut surplus = [0_isize; 4];
    for &Shape { ends: [low, high], is_ladder, .. } in shapes {
        let is_right = low.0 + high.0 >= board.columns();
        let is_upper = low.1 + high.1 >= board.rows();
        surplus[2 * usize::from(is_upper) + usize::from(is_right)] +=
            if is_ladder { 1 } else { -1 };
    }
    let is_safe = shapes.iter().all(|it| it.is_ladder || it.ends[1].1 + 1 < board.rows());
    surplus.iter().map(|it| it.unsigned_abs().pow(2)).sum::<usize>() + 10 * usize::from(is_safe)
}
