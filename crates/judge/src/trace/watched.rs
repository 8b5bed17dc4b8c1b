//! The moves and signs that were seen in a running program. They come from a sandbox, untrusted.

use super::sign::{Decider, Sign, SignKind, Turn};
use super::{Log, Move};
use queenstep_search::Square;

/// Each is five words. A move is its kind, row, column and line, and a word to spare.
pub const PLACE: u32 = 0;
pub const REMOVE: u32 = 1;
/// One assignment, meant for this square, changed every row. What the board shows is placed next.
pub const SHARED_ROWS: u32 = 2;
/// Then its row, its depth and the line of its call.
const LOOP: u32 = 3;
/// Then its square; its last condition from 1, over that one's value and the two bits below; and those that ran.
const TRIED: u32 = 4;
const PLACED: u32 = 1;
const EXPLORED: u32 = 2;
/// Each of these has the turn's square and a line.
const LEFT: u32 = 5;
const STALE: u32 = 6;
const STRAY: u32 = 7;
const UNKNOWN: u32 = 999;
const MOST_SIGNS: u32 = 400000;

/// More moves than the longest output can print.
pub const MAX_MOVES: usize = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Watched<'a> {
    /// Every removal is among them.
    pub moves: &'a [u32],
    /// The program's own numbering starts at 1.
    pub counts_from_one: bool,
    pub finished: bool,
    pub arrives_whole: bool,
}

impl Watched<'_> {
    /// Up to the first move that makes no sense on a board of `size`.
    pub(crate) fn log(self, size: u8) -> Log {
        let mut log = Log {
            base: self.counts_from_one.into(),
            arrives_whole: self.arrives_whole,
            ..Log::default()
        };
        for (source, &[kind, row, col, detail, ran]) in
            (0..MAX_MOVES as u32).zip(self.moves.as_chunks().0)
        {
            let at = (row != UNKNOWN).then_some(((row as i16).into(), (col as i16).into()));
            let sign = |kind, line, at| Sign {
                source,
                line,
                at,
                kind,
            };
            let square = Square::new(row as u8, col as u8);
            match kind {
                ..=SHARED_ROWS if row.max(col) >= size.into() => return log,
                PLACE | REMOVE => log.moves.push(Move {
                    places: kind == PLACE,
                    square,
                    source,
                    line: detail,
                }),
                SHARED_ROWS => log.shared_rows = log.shared_rows.or(Some((source, square))),
                LOOP => log.signs.push(sign(
                    SignKind::Loop {
                        index: (row as i16).into(),
                        depth: col.min(9999),
                    },
                    detail,
                    None,
                )),
                TRIED => {
                    let decider = (detail >> 3).checked_sub(1).map(|index| Decider::Numbered {
                        index: index as usize,
                        held: detail & 4 != 0,
                    });
                    let turn = Turn {
                        placed: detail & PLACED != 0,
                        explored: detail & EXPLORED != 0,
                        decider,
                        ran: Some(ran),
                    };
                    log.signs.push(sign(SignKind::Tried(turn), 0, at));
                }
                LEFT => log.signs.push(sign(SignKind::Left, detail, at)),
                STALE => log.signs.push(sign(SignKind::Stale, detail, at)),
                STRAY => log.signs.push(sign(SignKind::Stray, detail, at)),
                _ => return log,
            }
        }
        log.finished = self.finished && self.moves.len() <= 5 * MAX_MOVES;
        log.are_signs_cut = log.signs.len() >= MOST_SIGNS as usize;
        log
    }
}
