//! The grid reader.

use queenstep_search::{Puzzle, Square};

#[test]
fn reads_a_grid_however_it_was_pasted() {
    let expected = Puzzle::with(
        4,
        &[Square::new(0, 1)],
        &[Square::new(2, 2), Square::new(3, 0)],
    )
    .unwrap();
    for text in [
        ".Q..\n....\n..*.\n#...",
        "4\r\n.Q..\r\n....\r\n..*.\r\n*...\r\n\r\n",
        "\u{feff}4 4\r . q . .\r.\t.\t.\t.\r\r.\u{a0}. # .\r#…",
        "[\".Q..\",\n \"....\",\n \"..*.\",\n \"*...\"]",
        "4;;;\n.;Q;.;.\n.;.;.;.\n.;.;*;.\n*;.;.;.\n;;;",
    ] {
        assert_eq!(Puzzle::from_grid(text).as_ref(), Ok(&expected), "{text:?}");
    }
}

#[test]
fn names_the_line_and_the_cause() {
    for (text, message) in [
        (" \n", "there is no grid"),
        ("..\n.x", "line 2 has “x”"),
        (
            "...\n\n..\n...",
            "line 3 has 2 squares, but the first row has 3",
        ),
        ("...\n...", "3 wide and 2 high"),
        ("3\n..\n..", "line 1 gives the size as 3"),
        ("Q.\n.Q", "(0, 0) and (1, 1) attack each other"),
        (
            &".".repeat(300),
            "line 1 makes the grid larger than 32 by 32",
        ),
        (&".\n".repeat(300), "line 33 makes"),
    ] {
        let error = Puzzle::from_grid(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_list_of_rows_or_of_solutions_gives_its_first_board() {
    let expected = Puzzle::from_grid(".Q..\n...Q\nQ...\n..Q.").unwrap();
    for (text, grids) in [
        (r#"[".Q..","...Q","Q...","..Q."]"#, 1),
        ("4\n['.Q..', '...Q',\n 'Q...', '..Q.']", 1),
        ("[.Q.. ...Q Q... ..Q.]", 1),
        (
            "[[., Q, ., .], [., ., ., Q], [Q, ., ., .], [., ., Q, .]]",
            1,
        ),
        (
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
            2,
        ),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n", 2),
        (".Q ..\n.. .Q\nQ. ..\n.. Q.", 1),
    ] {
        assert_eq!(
            Puzzle::from_grids(text),
            Ok((expected.clone(), grids)),
            "{text}"
        );
    }
    let short = Puzzle::from_grid(r#"["....", "....", "...."]"#).unwrap_err();
    assert!(short.to_string().contains("4 wide and 3 high"));
}
