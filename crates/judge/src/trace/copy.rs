//! The trace of a traced copy. A program wrote it, so it can be proved whole, and it lifts every queen itself.

use super::bad::BadTrace;
use super::event::{TraceEventKind, Turn};
use super::line::{TraceLine, VerdictWord};
use super::{Log, Move};
use crate::MAX_CHECK_SIZE;
use queenstep_search::Square;

/// What a copy tells besides its search.
#[derive(Clone, Default)]
pub(crate) struct CopyInfo {
    /// Which source it was made from.
    pub stamp: i32,
    /// A condition's number, and how often it was false and true.
    pub outcomes: Vec<(usize, [u32; 2])>,
    /// Its last line is missing, and so may any of the program's output be.
    pub breaks_off: bool,
}

pub(super) fn log(lines: &[TraceLine]) -> Result<Log, BadTrace> {
    let count = |word| lines.iter().filter(|it| it.word == word).count();
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let breaks_off = count(VerdictWord::End) == 0;
    if count(VerdictWord::Source).max(count(VerdictWord::End)) > 1 {
        return Err(BadTrace::SeveralRuns);
    } else if first.word != VerdictWord::Source {
        return Err(BadTrace::LacksStart);
    } else if !breaks_off
        && (last.word != VerdictWord::End || last.numbers[0] as usize != lines.len())
    {
        return Err(BadTrace::LacksMiddle);
    }
    // The last line of a text that breaks off may itself be cut.
    let lines = &lines[..lines.len() - usize::from(breaks_off)];
    let size = lines.iter().find(|it| it.word == VerdictWord::Size);
    let size = size.map(|it| it.numbers[0]).filter(|&it| it > 0);
    if let Some(size) = size.filter(|&it| it > MAX_CHECK_SIZE.into()) {
        return Err(BadTrace::TooLarge(size));
    }

    let bases = bases(lines, size);
    let mut copy_info = CopyInfo {
        stamp: first.numbers[0],
        breaks_off,
        ..CopyInfo::default()
    };
    let mut log = Log {
        printed: true,
        size: size.map(|it| it as u8),
        base: bases[0].max(bases[1]) as u8,
        finished: !breaks_off && count(VerdictWord::Stop) == 0,
        ..Log::default()
    };
    let on_board = 0..size.unwrap_or(MAX_CHECK_SIZE.into());
    for it in lines {
        let [first, second, third] = it.numbers;
        let (row, col) = (
            first.saturating_sub(bases[0]),
            second.saturating_sub(bases[1]),
        );
        match it.word {
            VerdictWord::Place | VerdictWord::Remove
                if on_board.contains(&row) && on_board.contains(&col) =>
            {
                log.moves.push(Move {
                    places: it.word == VerdictWord::Place,
                    square: Square::new(row as u8, col as u8),
                    source: it.source,
                    line: it.line,
                });
            }
            // The moves after this one do not fit on any board.
            VerdictWord::Place => {
                let turn = Turn {
                    placed: true,
                    ..Turn::default()
                };
                log.events
                    .push(it.event(Some((row, col)), TraceEventKind::Tried(turn)));
                log.finished = false;
                break;
            }
            VerdictWord::Refuse => log.events.push(it.refusal((row, col))),
            VerdictWord::Solution => log.events.push(it.event(None, TraceEventKind::Solution)),
            VerdictWord::Call => {
                let depth = second.clamp(0, 9999) as u32;
                log.events
                    .push(it.event(None, TraceEventKind::Loop { index: row, depth }));
            }
            VerdictWord::Test => {
                let outcomes = [second, third].map(|it| it.max(0) as u32);
                copy_info.outcomes.push((first as usize, outcomes));
            }
            _ => {}
        }
    }
    log.copy_info = Some(copy_info);
    Ok(log)
}

/// Where its rows and its columns count from. A list may count one from 0 and the other from 1.
fn bases(lines: &[TraceLine], size: Option<i32>) -> [i32; 2] {
    let span = |axis: usize| {
        let tried = lines
            .iter()
            .filter(|it| matches!(it.word, VerdictWord::Place | VerdictWord::Refuse));
        tried.fold((i32::MAX, i32::MIN), |(low, high), it| {
            (low.min(it.numbers[axis]), high.max(it.numbers[axis]))
        })
    };
    let spans = [span(0), span(1)];
    let size = size.unwrap_or(spans[0].1.max(spans[1].1));
    let is_from_one = spans.iter().any(|&(low, high)| low > 0 && high >= size)
        || spans.iter().all(|&(low, high)| 0 < low && low <= high);
    spans.map(|(low, high)| i32::from(is_from_one && (low > 0 || high >= size)))
}
