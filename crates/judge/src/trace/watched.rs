//! The moves and events that were seen in a running program. They come from a sandbox, untrusted.

use super::event::{Decider, TraceEvent, TraceEventKind, Turn};
use super::{Log, Move};
use crate::wire::{
    EXPLORED, LEFT, LOOP, MOST_TRACE_EVENTS, PLACE, PLACED, REMOVE, SHARED_ROWS, STALE, STRAY,
    TRIED, UNKNOWN,
};
use queenstep_search::Square;

/// More moves than the longest output can print.
pub const MAX_MOVES: usize = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Watched<'a> {
    /// Every lift of a queen was seen, so none has to be inferred.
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
            let event = |kind, line, at| TraceEvent {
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
                LOOP => log.events.push(event(
                    TraceEventKind::Loop {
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
                    log.events.push(event(TraceEventKind::Tried(turn), 0, at));
                }
                LEFT => log.events.push(event(TraceEventKind::Left, detail, at)),
                STALE => log.events.push(event(TraceEventKind::Stale, detail, at)),
                STRAY => log.events.push(event(TraceEventKind::Stray, detail, at)),
                _ => return log,
            }
        }
        log.finished = self.finished && self.moves.len() <= 5 * MAX_MOVES;
        log.are_events_cut = log.events.len() >= MOST_TRACE_EVENTS as usize;
        log
    }
}
