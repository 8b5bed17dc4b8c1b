//! Boards as programs print them.

use queenstep_search::{Puzzle, solve_n_queens};
use serde_json::json;

pub fn solutions(n: usize) -> Vec<Vec<usize>> {
    let boards = solve_n_queens(&Puzzle::new(n).unwrap()).unwrap();
    boards
        .iter()
        .map(|rows| rows.iter().map(|row| row.find('Q').unwrap()).collect())
        .collect()
}

fn joined<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    write: impl FnMut(T) -> String,
) -> String {
    items
        .into_iter()
        .map(write)
        .collect::<Vec<_>>()
        .join(between)
}

/// The boards in every form that the reader knows.
pub fn forms(boards: &[Vec<usize>]) -> Vec<String> {
    let n = boards[0].len();
    let row = |col: usize, queen: &str, empty: &str, between: &str| {
        joined(0..n, between, |at| {
            (if at == col { queen } else { empty }).into()
        })
    };
    let grid = |board: &Vec<usize>, queen: &str, empty: &str, cells: &str, rows: &str| {
        joined(board, rows, |&col| row(col, queen, empty, cells))
    };
    let each = |between: &str, write: &dyn Fn(usize, &Vec<usize>) -> String| {
        joined((1..).zip(boards), between, |(number, board)| {
            write(number, board)
        })
    };
    let from = |base: usize, board: &Vec<usize>, between: &str| {
        joined(board, between, |col| (col + base).to_string())
    };
    let pairs = |base: usize, board: &Vec<usize>, between: &str| {
        joined(board.iter().enumerate(), between, |(row, col)| {
            format!("({}, {})", row + base, col + base)
        })
    };
    let strings: Vec<Vec<_>> = boards
        .iter()
        .map(|board| board.iter().map(|&col| row(col, "Q", ".", "")).collect())
        .collect();
    let matrices: Vec<Vec<Vec<_>>> = boards
        .iter()
        .map(|board| {
            board
                .iter()
                .map(|&col| (0..n).map(|at| u8::from(at == col)).collect())
                .collect()
        })
        .collect();
    let border = format!("+{}", "---+".repeat(n));
    let total = boards.len();
    vec![
        json!(strings).to_string(),
        format!("Output: {:#}", json!(strings)),
        json!(strings)
            .to_string()
            .replace('"', "'")
            .replace(',', ", "),
        json!(strings)
            .to_string()
            .replace('"', "")
            .replace(',', " "),
        json!(matrices).to_string(),
        format!("{:#}", json!(matrices)),
        json!(matrices)
            .to_string()
            .replace('0', "False")
            .replace('1', "True"),
        json!(boards).to_string(),
        format!("{:#}", json!(boards)),
        each("\n\n", &|_, board| grid(board, "Q", ".", "", "\n")),
        each("\n", &|_, board| grid(board, "Q", ".", "", "\n\n")),
        each("\n-----------------\n", &|_, board| {
            grid(board, "*", "-", " ", "\n")
        }),
        each("\n====\n", &|_, board| grid(board, "x", "o", "", "\n")),
        each("\n\n", &|_, board| grid(board, "♛", "⬜", "\t", "\n")) + &format!("\n{total}"),
        each("\n\n", &|_, board| grid(board, "1", "0", " ", "\n"))
            + &format!("\nFound {total} solutions for n = {n}"),
        each("\n", &|_, board| grid(board, "1", "0", " ", " ")),
        each("\n\n", &|_, board| grid(board, "[Q]", "[ ]", "", "\n")),
        each("\n\n", &|_, board| {
            format!("[[{}]]", grid(board, "1", "0", " ", "]\n ["))
        }),
        each("\n\n", &|_, board| {
            format!("['{}']", grid(board, "Q", ".", "', '", "']\n['"))
        }),
        each("\n", &|number, board| {
            format!(
                "Solution #{number}:\n{border}\n| {} |\n{border}",
                grid(board, "Q", " ", " | ", &format!(" |\n{border}\n| "))
            )
        }),
        each("\n\n", &|_, board| {
            joined(board.iter().enumerate(), "\n", |(at, &col)| {
                format!("{at} {}", row(col, "Q", ".", " "))
            })
        }),
        each("\n\n", &|_, board| {
            joined(board.iter().enumerate(), "\n", |(at, &col)| {
                format!("Row {at}: {}", row(col, "Q", "_", " "))
            })
        }),
        joined(boards.chunks(3), "\n\n", |three| {
            joined(0..n, "\n", |at| {
                joined(three, "    ", |board| row(board[at], "Q", ".", " "))
            })
        }),
        each("\n", &|number, board| {
            format!("Solution {number}: [{}]", from(0, board, ", "))
        }),
        each("\n", &|number, board| {
            format!("{number}) {}", from(1, board, " "))
        }) + &format!("\nTotal: {total}"),
        format!("{total}\n") + &each("\n", &|_, board| from(1, board, " ")),
        each("\n", &|_, board| from(0, board, "")),
        format!("SOLN COLUMN\n # {}\n", from(1, &(0..n).collect(), " "))
            + &each("\n", &|number, board| {
                format!("{number:2}      {}", from(1, board, " "))
            }),
        each("\n", &|_, board| format!("[{}]", pairs(0, board, ", "))),
        each("\n", &|number, board| {
            format!(
                "Board {number}\nQueen at {}",
                pairs(1, board, "\nQueen at ")
            )
        }),
        each("\n", &|_, board| {
            format!(
                "{{{}}}",
                joined(board.iter().enumerate(), ", ", |(row, col)| format!(
                    "{row}: {col}"
                ))
            )
        }),
        each("\n", &|_, board| {
            joined(board.iter().enumerate(), " ", |(row, &col)| {
                format!("{}{}", (b'a' + col as u8) as char, n - row)
            })
        }),
    ]
}
