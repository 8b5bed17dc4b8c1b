//! Finds whether a program fills rows or columns, and lifts the queens that it does not remove.

use serde::Serialize;

use super::live_board::LiveBoard;
use super::{Log, Move, Trace};
use queenstep_search::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// From the top row down.
    Rows,
    /// From the left column on.
    Columns,
    Other,
}

/// The moves, supposing that each call tries the squares along one axis.
struct Supposition {
    moves: Vec<Move>,
    /// No row or column gets a queen before all earlier ones have one.
    is_in_order: bool,
    /// How well it fits. The evidence that counts most is in the highest bits.
    likelihood: u64,
}

impl Supposition {
    fn new(log: &Log, size: u8, axis: Line) -> Self {
        let lifts = log.infers_removals();
        let (mut standing, mut moves) = (LiveBoard::default(), Vec::<Move>::new());
        let (mut is_in_order, mut doubles_up, mut turns_back_early) = (true, false, false);
        let (mut deepest, mut on_attacks, mut along_axis) = (0, 0u32, 0);
        for &next in &log.moves {
            let line = axis.key(next.square);
            if next.places {
                along_axis += u32::from(moves.last().is_some_and(|it| axis.key(it.square) == line));
                let (mut filled, mut rival) = (0u32, None);
                for (index, &queen) in standing.queens.iter().enumerate() {
                    let its_line = axis.key(queen);
                    filled |= 1 << its_line;
                    rival = rival.or((its_line == line).then_some(index));
                }
                is_in_order &= filled.trailing_ones() >= line as u32;
                doubles_up |= rival.is_some() && !lifts;
                turns_back_early |= lifts && rival.is_some() && standing.queens.len() < size.into();
                while lifts && rival.is_some_and(|rival| rival < standing.queens.len()) {
                    let square = standing.queens[standing.queens.len() - 1];
                    let lift = Move {
                        places: false,
                        square,
                        line: 0,
                        ..next
                    };
                    standing.apply(lift);
                    moves.push(lift);
                }
            }
            if standing.apply(next) {
                moves.push(next);
                deepest = deepest.max(standing.queens.len());
                on_attacks += u32::from(next.places && standing.is_built_on_attack());
            }
        }
        // Lifting along the wrong axis leaves queens standing that attack each other.
        let events = [
            lifts && on_attacks == 0 && deepest > 1,
            is_in_order,
            !doubles_up,
            deepest >= size.into(),
            !turns_back_early,
        ];
        let weight = events
            .iter()
            .fold(0, |bits, &event| bits << 1 | u64::from(event));
        let tiebreak = if lifts && !is_in_order {
            !on_attacks
        } else {
            along_axis
        };
        Self {
            moves,
            is_in_order,
            likelihood: weight << 32 | u64::from(tiebreak),
        }
    }
}

impl Trace {
    /// Every move of `log` must be on the board.
    pub fn new(log: Log, size: u8) -> Self {
        let rows = Supposition::new(&log, size, Line::Row);
        let columns = Supposition::new(&log, size, Line::Column);
        let is_by_column = log
            .axis()
            .map_or(columns.likelihood > rows.likelihood, |axis| {
                axis == Line::Column
            });
        let (likelier, axis, order) = if is_by_column {
            (columns, Line::Column, Order::Columns)
        } else {
            (rows, Line::Row, Order::Rows)
        };
        Self {
            order: if likelier.is_in_order {
                order
            } else {
                Order::Other
            },
            log: Log {
                moves: likelier.moves,
                ..log
            },
            size,
            axis,
        }
    }
}
