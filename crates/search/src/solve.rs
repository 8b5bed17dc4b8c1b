//! LeetCode 51 and 52.

use crate::algorithm::Rules;
use crate::count::Tally;
use crate::node::Node;
use crate::puzzle::checked_size;
use crate::{Algorithm, Error, Puzzle, Search, Square};

/// The largest n that [`solve_n_queens`] lists: 73,712 boards.
pub const MAX_SOLVE_SIZE: u8 = 13;

/// Every solution as rows of `.` and `Q`, in search order.
pub fn solve_n_queens(puzzle: &Puzzle) -> Result<Vec<Vec<String>>, Error> {
    drawn_solutions(&Rules {
        puzzle: puzzle.clone(),
        algorithm: Algorithm::default(),
    })
}

/// The same boards, in the order in which this search finds them.
pub fn solutions_of(search: &Search) -> Result<Vec<Vec<String>>, Error> {
    drawn_solutions(&search.rules)
}

fn drawn_solutions(rules: &Rules) -> Result<Vec<Vec<String>>, Error> {
    checked_size(rules.size().into(), MAX_SOLVE_SIZE)?;
    let mut boards = Vec::new();
    each_solution(rules, &mut |columns| boards.push(draw(columns)));
    Ok(boards)
}

/// The number of solutions.
pub fn total_n_queens(puzzle: &Puzzle) -> Result<u64, Error> {
    Ok(Tally::new(puzzle.clone())?.share(0, 1))
}

/// Calls `found` with each solution's column for every row, in the algorithm's order.
pub(crate) fn each_solution(rules: &Rules, found: &mut dyn FnMut(&[u8])) {
    fn extend(rules: &Rules, node: Node, columns: &mut [u8], found: &mut dyn FnMut(&[u8])) {
        if node.depth() == rules.size() {
            return found(columns);
        }
        let Ok(row) = rules.strategy().choose_row(&rules.puzzle, node) else {
            return;
        };
        for col in node.safe(&rules.puzzle, row).iter() {
            columns[usize::from(row)] = col;
            extend(
                rules,
                node.with_queen(Square::new(row, col)),
                columns,
                found,
            );
        }
    }
    extend(
        rules,
        Node::default(),
        &mut vec![0; rules.size().into()],
        found,
    );
}

fn draw(columns: &[u8]) -> Vec<String> {
    let size = columns.len() as u8;
    let draw_row = |&queen| (0..size).map(move |col| if col == queen { 'Q' } else { '.' });
    columns.iter().map(|col| draw_row(col).collect()).collect()
}

/// Every solution, in search order, each collected from its queens.
pub fn all_solutions<Solution: FromIterator<Square>>(puzzle: &Puzzle) -> Vec<Solution> {
    let rules = Rules {
        puzzle: puzzle.clone(),
        algorithm: Algorithm::Sets,
    };
    let mut solutions = Vec::new();
    each_solution(&rules, &mut |columns| {
        solutions.push(crate::board::queens_in(columns).collect())
    });
    solutions
}
