//! Finds the known mistakes that print what a program printed, by running each of them.

use rustc_hash::FxHashMap;

use super::{Board, Content};
use queenstep_search::bugs::{Bug, Faulty};

pub(super) fn diagnose(size: u8, content: &Content) -> Vec<Bug> {
    // The order does not matter, and neither does going column by column instead of row by row.
    let printed = |turn: fn(Board) -> Board| {
        let mut times: FxHashMap<Board, u32> = FxHashMap::default();
        if let Content::Boards(boards) = content {
            boards
                .iter()
                .for_each(|&(_, board)| *times.entry(turn(board)).or_default() += 1);
        }
        times
    };
    let ways = [printed(|board| board), printed(Board::transposed)];
    let explains = |bug: Bug| match content {
        Content::Count(count) => {
            Faulty::variants(bug, size).any(|mut faulty| faulty.count_boards(*count) == *count)
        }
        Content::Boards(_) => ways
            .iter()
            .any(|times| Faulty::variants(bug, size).any(|faulty| prints(faulty, times))),
    };
    Bug::ALL
        .iter()
        .copied()
        .filter(|&bug| explains(bug))
        .collect()
}

/// Whether it stores exactly these boards. It stops at the first that is not among them.
fn prints(mut faulty: Faulty, expected: &FxHashMap<Board, u32>) -> bool {
    let mut stored = FxHashMap::<Board, u32>::default();
    while let Some(queens) = faulty.next_board() {
        let board = queens.iter().copied().collect();
        let times = stored.entry(board).or_default();
        *times += 1;
        if expected
            .get(&board)
            .is_none_or(|expected| *times > *expected)
        {
            return false;
        }
    }
    stored.values().sum::<u32>() == expected.values().sum()
}

/// What to say about these candidates.
pub(super) fn describe(bugs: &[Bug]) -> Option<String> {
    let mistakes: Vec<_> = bugs.iter().map(|bug| bug.mistake()).collect();
    let advice = match bugs {
        [] => return None,
        [_] => "",
        _ => " To tell them apart, check the boards that it prints for a larger n, such as 6.",
    };
    Some(format!(
        "It prints the same as a program that {}.{advice}",
        mistakes.join(", or one that ")
    ))
}
