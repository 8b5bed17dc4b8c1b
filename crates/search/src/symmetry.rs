//! The eight symmetries of the board, and the families of solutions that they make.

use rustc_hash::FxHashMap;

use crate::board::queens_in;
use crate::solve::each_solution;
use crate::{Search, Square};

pub const SYMMETRIES: usize = 8;

/// A square as it is, turned clockwise by 90°, 180° and 270°, and then mirrored left to right,
/// top to bottom, in the diagonal and in the anti-diagonal.
fn images(Square { row, col }: Square, size: u8) -> [Square; SYMMETRIES] {
    let (up, back) = (size - 1 - row, size - 1 - col);
    [
        (row, col),
        (col, up),
        (up, back),
        (back, row),
        (row, back),
        (up, col),
        (col, row),
        (back, up),
    ]
    .map(|(row, col)| Square::new(row, col))
}

/// For each family, in the order of its first solution, the number of the solution that each
/// symmetry makes of that one. 0 stands for a repeat, or a board that the puzzle rules out.
pub fn families(search: &Search) -> Vec<[u32; SYMMETRIES]> {
    let size = search.rules.size();
    let mut boards = Vec::new();
    each_solution(&search.rules, &mut |columns| boards.push(columns.to_vec()));
    let mut unclaimed: FxHashMap<&[u8], u32> = boards.iter().map(Vec::as_slice).zip(1..).collect();

    let family = |columns: &Vec<u8>| {
        unclaimed.get(columns.as_slice())?;
        let mut members = [(); SYMMETRIES].map(|()| columns.clone());
        for queen in queens_in(columns) {
            for (member, image) in members.iter_mut().zip(images(queen, size)) {
                member[usize::from(image.row)] = image.col;
            }
        }
        Some(members.map(|member| unclaimed.remove(member.as_slice()).unwrap_or(0)))
    };
    boards.iter().filter_map(family).collect()
}
