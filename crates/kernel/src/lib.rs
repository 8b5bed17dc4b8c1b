//! The vector kernel: bitmask backtracking on several boards at once.
//!
//! A recursive search mispredicts a branch at almost every node. Here each row has a [`Pile`] of
//! half-searched boards instead, one in each lane of a vector. A *pass* takes a batch off the top of
//! one pile and places the lowest candidate of every board. Boards with candidates left are packed
//! back onto that pile, and the new boards that can go on are packed onto the next row's. Packing
//! is a table look-up and a shuffle, so a pass has no branch but its loop.
//!
//! The kernel descends as soon as the next pile holds a batch, which bounds its memory, and at the
//! end it drains the piles from the top row down.
//!
//! When only solutions are wanted, boards near the bottom are also dropped if any empty row, or any
//! free column, has no safe square left. Most nodes lie there, and most of them are hopeless.

mod lanes;
mod task;

use std::cell::RefCell;

use wide::bytemuck::{bytes_of, pod_read_unaligned};
use wide::{u16x8, u32x4};

use lanes::{Lanes, Packing, VECTOR_BYTES};
pub use task::{Row, Task};

/// What backtracking visits below a task's first board.
#[derive(Clone, Copy, Default)]
pub struct Visited {
    pub placements: u64,
    pub solutions: u64,
    /// Placed queens after which no other could be placed.
    pub leaves: u64,
}

/// Sizes and places in a pile are in bytes, so that both lane widths can share the piles.
const BATCH: usize = 2048;
/// Less than a batch waits in a pile when a pass adds at most another.
const CAPACITY: usize = 2 * BATCH;
/// A whole vector can be written at the last place.
const FIELD: usize = CAPACITY + VECTOR_BYTES;

/// One board in each lane, as sets of columns in the row that it is about to fill.
#[derive(Clone, Copy)]
struct Boards<L> {
    free: L,
    /// Attacked along the diagonals that run down to the right, and down to the left.
    rightward: L,
    leftward: L,
    /// Safe, and not yet tried.
    candidates: L,
}

impl<L: Lanes> Boards<L> {
    fn start(free: u32, candidates: u32) -> Self {
        Self {
            free: L::splat(free),
            rightward: L::zeroed(),
            leftward: L::zeroed(),
            candidates: L::splat(candidates),
        }
    }

    /// The safe squares of a row that lies `distance` further down.
    #[inline(always)]
    fn safe(self, allowed: L, distance: u32) -> L {
        self.free & allowed & !(self.rightward << distance | self.leftward >> distance)
    }
}

#[derive(Clone)]
struct Pile {
    /// One array for each field of [`Boards`], [`FIELD`] bytes apart.
    bytes: [u8; 4 * FIELD],
    len: usize,
}

impl Pile {
    const EMPTY: Self = Self {
        bytes: [0; 4 * FIELD],
        len: 0,
    };

    /// Where the top batch begins.
    fn batch_start(&self) -> usize {
        self.len.saturating_sub(BATCH)
    }

    /// The vectors of all four fields at one place. `at` is always below `CAPACITY`, and saying so
    /// with `%` spares the bounds checks.
    #[inline(always)]
    fn slot(&mut self, at: usize) -> Slot<'_> {
        Slot(
            self.bytes[at % CAPACITY..]
                .first_chunk_mut()
                .expect("a field has room for one more vector"),
        )
    }

    /// Writes the chosen boards at `at`, and returns the place after them.
    #[inline(always)]
    fn pack<L: Lanes>(&mut self, at: usize, boards: Boards<L>, chosen: Packing) -> usize {
        self.slot(at).write(Boards {
            free: chosen.apply(boards.free),
            rightward: chosen.apply(boards.rightward),
            leftward: chosen.apply(boards.leftward),
            candidates: chosen.apply(boards.candidates),
        });
        at + chosen.bytes
    }
}

struct Slot<'a>(&'a mut [u8; 3 * FIELD + VECTOR_BYTES]);

impl Slot<'_> {
    #[inline(always)]
    fn read<L: Lanes>(self) -> Boards<L> {
        let field = |index: usize| pod_read_unaligned(&self.0[index * FIELD..][..VECTOR_BYTES]);
        Boards {
            free: field(0),
            rightward: field(1),
            leftward: field(2),
            candidates: field(3),
        }
    }

    #[inline(always)]
    fn write<L: Lanes>(self, boards: Boards<L>) {
        let fields = [
            boards.free,
            boards.rightward,
            boards.leftward,
            boards.candidates,
        ];
        for (index, lanes) in fields.iter().enumerate() {
            self.0[index * FIELD..][..VECTOR_BYTES].copy_from_slice(bytes_of(lanes));
        }
    }
}

/// Places a queen on each board of a batch. `rows` starts at the pile's row. The new boards are
/// checked against the `AHEAD` rows below it, which is either one row or all that are left.
#[inline(never)]
fn pass<L: Lanes, const AHEAD: usize>(pile: &mut Pile, next: &mut Pile, rows: &[Row]) {
    let allowed: [L; AHEAD] = std::array::from_fn(|below| L::splat(rows[below + 1].allowed));
    let distance: [u32; AHEAD] =
        std::array::from_fn(|below| rows[below + 1].number - rows[1].number);
    let gap = rows[1].number - rows[0].number;

    let end = pile.len;
    let mut at = pile.batch_start();
    let (mut kept, mut passed_on) = (at, next.len);
    // The last vector may reach past the pile. With no free column, those lanes come to nothing.
    pile.slot(end).write(Boards::<L>::start(0, 0));

    let mut upcoming: Boards<L> = pile.slot(at).read();
    while at < end {
        at += VECTOR_BYTES;
        // Reading a turn early keeps the processor from waiting to learn where this turn writes.
        let mut boards = std::mem::replace(&mut upcoming, pile.slot(at).read());
        let queen = boards.candidates.lowest_bit();
        boards.candidates = boards.candidates ^ queen;
        let spent = boards.candidates.is_empty().dropping();

        let mut children = Boards {
            free: boards.free ^ queen,
            rightward: (boards.rightward | queen) << gap,
            leftward: (boards.leftward | queen) >> gap,
            candidates: L::zeroed(),
        };
        children.candidates = children.safe(allowed[0], 0);
        let mut hopeless = children.candidates.is_empty();
        if AHEAD > 1 {
            let mut covered = children.candidates;
            for below in 1..AHEAD {
                let safe = children.safe(allowed[below], distance[below]);
                hopeless = hopeless | safe.is_empty();
                covered = covered | safe;
            }
            hopeless = hopeless | !covered.equals(children.free);
        }
        let hopeless = hopeless.dropping();
        kept = pile.pack(kept, boards, spent);
        passed_on = next.pack(passed_on, children, hopeless);
    }
    (pile.len, next.len) = (kept, passed_on);
}

type Pass = fn(&mut Pile, &mut Pile, &[Row]);

/// Runs a task. `pass_for` chooses the pass from the number of rows below.
fn search<L: Lanes>(task: &Task, most: u64, pass_for: fn(usize) -> Pass) -> Visited {
    thread_local! {
        static PILES: RefCell<Vec<Pile>> = const { RefCell::new(Vec::new()) };
    }
    let rows = task.rows();
    if rows[0].allowed == 0 {
        return Visited::default();
    }
    PILES.with_borrow_mut(|piles| {
        piles.resize(piles.len().max(rows.len()), Pile::EMPTY);
        // A search that gave up has left boards behind.
        piles.iter_mut().for_each(|pile| pile.len = 0);
        piles[0]
            .slot(0)
            .write(Boards::<L>::start(task.free_columns, rows[0].allowed));
        piles[0].len = L::LANE_BYTES;
        drain(
            &mut piles[..rows.len()],
            rows,
            most,
            pass_for,
            L::LANE_BYTES,
        )
    })
}

fn drain(
    piles: &mut [Pile],
    rows: &[Row],
    most: u64,
    pass_for: fn(usize) -> Pass,
    lane_bytes: usize,
) -> Visited {
    let last = rows.len() - 1;
    // In bytes: queens placed, boards that could go on, and boards that reached the last row.
    let (mut placed, mut continued, mut solved) = (0, 0, 0);
    // The piles above `top` are empty for good.
    let (mut top, mut depth) = (0, 0);
    let most = most.saturating_mul(lane_bytes as u64);
    while top < last && placed <= most {
        if depth == last {
            // One column is free, so a board with a candidate has exactly one solution.
            solved += std::mem::take(&mut piles[last].len) as u64;
            depth -= 1;
        } else if piles[depth].len >= BATCH || (depth == top && piles[depth].len > 0) {
            let [pile, next, ..] = &mut piles[depth..] else {
                break;
            };
            let waiting = next.len;
            placed += (pile.len - pile.batch_start()) as u64;
            pass_for(last - depth)(pile, next, &rows[depth..]);
            continued += (next.len - waiting) as u64;
            depth += 1;
        } else if depth > top {
            depth -= 1;
        } else {
            top += 1;
            depth = top;
        }
    }
    let [placed, continued, solutions] =
        [placed, continued, solved].map(|bytes| bytes / lane_bytes as u64);
    let placements = placed + solutions;
    Visited {
        placements,
        solutions,
        leaves: placements - continued,
    }
}

/// Every node that plain backtracking visits. It gives up within a batch of passing `most`
/// placements, and then only `placements` means anything.
pub fn visit_all(task: &Task, most: u64) -> Visited {
    if task.is_narrow() {
        search::<u16x8>(task, most, |_| pass::<u16x8, 1>)
    } else {
        search::<u32x4>(task, most, |_| pass::<u32x4, 1>)
    }
}

/// Like [`visit_all`], but quicker: it skips nodes that lead to no solution.
pub fn visit_hopeful(task: &Task, most: u64) -> Visited {
    fn pruning<L: Lanes>(rows_below: usize) -> Pass {
        match rows_below {
            3 => pass::<L, 3>,
            4 => pass::<L, 4>,
            5 => pass::<L, 5>,
            _ => pass::<L, 1>,
        }
    }
    if task.is_narrow() {
        search::<u16x8>(task, most, pruning::<u16x8>)
    } else {
        search::<u32x4>(task, most, pruning::<u32x4>)
    }
}
