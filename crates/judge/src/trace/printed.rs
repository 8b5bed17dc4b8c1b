//! Takes the trace lines, such as `@place 2 1`, out of a program's output.

use std::borrow::Cow;

use super::bad::BadTrace;
use super::event::TraceEventKind;
use super::line::{TraceLine, VerdictWord, WORDS};
use super::{Log, Move, copy};
use queenstep_search::Square;
use queenstep_search::text::numbered_lines;

const QUOTES: [char; 2] = ['"', '\''];

pub(crate) struct Printed<'a> {
    /// None if no queen is placed, and no square refused.
    pub log: Option<Log>,
    /// The ordinary output, on the lines that it had.
    pub rest: Cow<'a, str>,
}

/// `finished` is None unless someone saw how the run ended.
pub(crate) fn split(text: &str, finished: Option<bool>) -> Result<Printed<'_>, BadTrace> {
    let has = |word: &str| {
        let mut afters = text.split(word).skip(1);
        afters.any(|it| it.starts_with(|it: char| it.is_ascii_digit()))
    };
    let has_moves = ["@place", "@remove", "@refuse"]
        .iter()
        .any(|word| text.contains(word));
    let is_copy = has("@source ") || has("@end ") || (has_moves && has("@call "));
    if !is_copy && !has_moves {
        return Ok(Printed {
            log: None,
            rest: text.into(),
        });
    }
    let words = &WORDS[..if is_copy { WORDS.len() } else { 5 }];
    let (mut taken, mut rest, mut ends_in_output) = (Vec::new(), String::new(), false);
    let mut lines = numbered_lines(text.trim_end()).peekable();
    while let Some((number, line)) = lines.next() {
        let (start, mut pieces, mut is_traced) = (rest.len(), line.split('@'), false);
        rest += pieces.next().unwrap_or_default();
        for piece in pieces {
            let (name, after) = piece.split_at(
                piece
                    .find(|it: char| !it.is_ascii_alphabetic())
                    .unwrap_or(piece.len()),
            );
            let Some(&(_, word, count)) = words.iter().find(|it| it.0 == name) else {
                rest.extend(["@", piece]);
                continue;
            };
            let read = TraceLine::read(word, count, after, number as u32);
            if let Some(line) = read.filter(|it| is_copy || it.fits_a_board()) {
                // Python 2 prints `('@place', 0, 1)`.
                if rest[start..] == *"('" {
                    rest.truncate(start);
                }
                taken.push(line);
                ends_in_output &= word != VerdictWord::Place;
                is_traced = true;
            } else if is_copy || rest.ends_with(QUOTES) {
                // It is the program's source, as a traceback shows it. A copy's count shows a line that is spoilt.
                rest.extend(["@", piece]);
            } else if finished != Some(false) || lines.peek().is_some() {
                // Only a run that was stopped may be cut off in mid-line.
                return Err(BadTrace::Malformed { line: number });
            }
        }
        ends_in_output |= !is_traced && !rest[start..].trim().is_empty();
        rest.push('\n');
    }

    let log = if is_copy && !taken.is_empty() {
        Some(copy::log(&taken)?)
    } else {
        // A pasted trace that just breaks off may be only the start of the run.
        let log = added_by_hand(&taken, finished.unwrap_or(ends_in_output));
        Some(log).filter(|log| log.moves.iter().any(|it| it.places) || !log.events.is_empty())
    };
    Ok(Printed {
        log,
        rest: rest.into(),
    })
}

fn added_by_hand(lines: &[TraceLine], finished: bool) -> Log {
    let has_square = |it: &&TraceLine| {
        matches!(
            it.word,
            VerdictWord::Place | VerdictWord::Remove | VerdictWord::Refuse
        )
    };
    let mut squares = lines.iter().filter(has_square);
    let base = u8::from(squares.all(|it| it.numbers[0] > 0 && it.numbers[1] > 0));
    let mut log = Log {
        printed: true,
        base,
        finished,
        ..Log::default()
    };
    for it in lines {
        let [row, col, _] = it.numbers.map(|it| it - i32::from(base));
        match it.word {
            VerdictWord::Refuse => log.events.push(it.refusal((row, col))),
            VerdictWord::Solution => log.events.push(it.event(None, TraceEventKind::Solution)),
            VerdictWord::Size => log.size = Some(it.numbers[0] as u8),
            _ => log.moves.push(Move {
                places: it.word == VerdictWord::Place,
                square: Square::new(row as u8, col as u8),
                source: it.source,
                line: it.line,
            }),
        }
    }
    log
}
