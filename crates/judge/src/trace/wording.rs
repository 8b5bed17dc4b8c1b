//! What to say of each fault, in the program's own numbering.

use crate::read::counted;
use queenstep_search::scene::Attack;
use queenstep_search::{Line, Square};

/// What the program does, and what is wrong with that.
pub(crate) type Halves = (String, String);

/// The move that shows a square to have been passed over.
#[derive(Clone, Copy)]
pub(crate) enum Instead {
    Places(Square),
    Lifts(Square),
    Ends,
}

pub(crate) fn line_name(axis: Line) -> &'static str {
    if axis == Line::Row { "row" } else { "column" }
}

/// "Lines 5 and 6: …"
pub(crate) fn cause(lines: &[u32], sentence: &str) -> String {
    let numbers: Vec<_> = lines.iter().map(u32::to_string).collect();
    match numbers.split_last() {
        Some((only, [])) => format!("Line {only}: {sentence}"),
        Some((last, others)) => format!("Lines {} and {last}: {sentence}", others.join(", ")),
        None => sentence.into(),
    }
}

pub(crate) fn refuses(square: Square, base: u8) -> String {
    format!("Your program refuses {},", numbered(square, base))
}

pub(crate) fn not_lifted(queen: Square, base: u8) -> Halves {
    (
        format!("Your program is done with {},", numbered(queen, base)),
        "but the queen is still on its board: that choice was never undone.".into(),
    )
}

pub(crate) fn numbered(square: Square, base: u8) -> Square {
    Square::new(square.row + base, square.col + base)
}

pub(crate) fn attacked(attack: Attack, is_kept: bool, base: u8) -> Halves {
    let (queen, target) = (numbered(attack.queen, base), numbered(attack.target, base));
    let deed = if is_kept {
        "keeps"
    } else {
        "accepts a board with"
    };
    let shared = match attack.line {
        Line::Row => "are in row",
        Line::Column => "are in column",
        Line::Diagonal => "have row − col =",
        Line::AntiDiagonal => "have row + col =",
    };
    let key = attack.line.key(target);
    let (sign, key) = (if key < 0 { "−" } else { "" }, key.unsigned_abs() as u8);
    (
        format!("Your program {deed} a queen on {target},"),
        format!("but {queen} attacks it: both {shared} {sign}{key}."),
    )
}

pub(crate) fn missed(square: Square, instead: Instead, base: u8) -> Halves {
    let square = numbered(square, base);
    let deed = match instead {
        Instead::Places(other) => format!("goes on to {}", numbered(other, base)),
        Instead::Lifts(queen) => format!("gives up on {}", numbered(queen, base)),
        Instead::Ends => "ends".into(),
    };
    (
        format!("Your program {deed} and passes over {square},"),
        "but that square is safe, and leads to a solution that it never finds.".into(),
    )
}

pub(crate) fn left_behind(placed: Square, queen: Square, base: u8) -> Halves {
    let (placed, queen) = (numbered(placed, base), numbered(queen, base));
    (
        format!("Your program moves on to {placed},"),
        format!("but the queen on {queen} is still on its board: that choice was never undone."),
    )
}

pub(crate) fn shared_rows(meant: Square, base: u8) -> Halves {
    (
        format!("Your program puts a queen on {},", numbered(meant, base)),
        "but one appears in every row: the rows of its board are all the same list.".into(),
    )
}

pub(crate) fn unlisted(is_one_board_repeated: bool) -> Halves {
    let rest = if is_one_board_repeated {
        "but its results are one board over and over, as when a board is stored without a copy."
    } else {
        "but this board is not among its results."
    };
    ("Your program finds this solution,".into(), rest.into())
}

pub(crate) fn miscounted(found: usize, given: u64) -> Halves {
    (
        format!(
            "Your program's search finds {},",
            counted(found, "solution")
        ),
        format!("but it reports {given}."),
    )
}
