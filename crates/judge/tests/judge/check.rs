//! The output checker.

use crate::forms::{forms, solutions};
use crate::seeded;
use proptest::prelude::*;
use queenstep_judge::verdict::judge_output;
use queenstep_judge::{MAX_OUTPUT_BYTES, Report, Task, Verdict, check_output};
use queenstep_search::Bug;
use serde_json::Value;

fn check(text: &str, n: Option<usize>) -> Report {
    check_output(text, n).unwrap()
}

/// The same text after a trip through Windows, a terminal or a word processor.
fn disguises(text: &str) -> [String; 7] {
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    [
        text.into(),
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        if text.is_ascii() {
            String::from_utf8_lossy(&utf16).into()
        } else {
            text.into()
        },
        text.to_lowercase().replace(' ', "\t"),
        format!("user@laptop:~/hw3$ python3 queens.py 8 1 2\n{text}\nuser@laptop:~/hw3$ "),
        format!(
            "\n\nPS C:\\Users\\sam> java Main\n\n{text}\n\nProcess finished with exit code 0\n"
        ),
        text.replace("...", "…")
            .replace('"', "”")
            .replace('\'', "’"),
    ]
}

#[test]
fn reads_every_sample_in_every_disguise() {
    let samples: Value =
        serde_json::from_str(include_str!("../../../../tests/data/outputs.json")).unwrap();
    for (name, text) in samples["outputs"].as_object().unwrap() {
        for text in disguises(text.as_str().unwrap()) {
            for n in [Some(4), None]
                .into_iter()
                .filter(|n| n.is_some() || name != "count_only")
            {
                let report = check(&text, n);
                assert_eq!(
                    (report.verdict, report.n),
                    (Verdict::Correct, Some(4)),
                    "{name}: {text:?}: {}",
                    report.message
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn reads_random_boards_back_from_every_form(
        (n, boards) in (4..=8usize).prop_flat_map(|n| {
            let board = prop_oneof![3 => prop::sample::select(solutions(n)), 1 => Just((0..n).collect::<Vec<_>>()).prop_shuffle()];
            (Just(n), prop::collection::vec(board, 2..12))
        }),
        disguise in 0..7usize,
    ) {
        let all = solutions(n);
        let valid = boards.iter().filter(|board| all.contains(board)).count();
        let found = all.iter().filter(|board| boards.contains(board)).count();
        for text in forms(&boards) {
            let report = check(&disguises(&text)[disguise], None);
            let read = (report.n, report.boards, report.invalid, report.duplicates, report.missing);
            prop_assert_eq!(read, (Some(n as u8), boards.len(), boards.len() - valid, valid - found, all.len() - found), "{}\n{}", text, report.message);
        }
    }
}

#[test]
fn verdicts_and_diagnoses() {
    use {Bug::*, Verdict::*};
    for (text, n, verdict, bugs) in [
        ("[]", 3, Correct, &[][..]),
        ("No solutions exist", 2, Correct, &[]),
        ("[[\"Q\"]]", 1, Correct, &[]),
        ("n=8: 92", 8, Correct, &[]),
        (
            "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
            4,
            Incomplete,
            &[StopsEarly],
        ),
        ("```text\n1;3;0;2\n2;0;3;1\n```", 4, Correct, &[]),
        ("[1.0, 3.0, 0.0, 2.0]", 4, Incomplete, &[StopsEarly]),
        ("[[0]]", 1, Correct, &[]),
        ("Total solutions for n=12: 14,200", 12, Correct, &[]),
        ("[]", 8, Wrong, &[NoUndo, AbsDifference]),
        ("[[], []]", 4, Wrong, &[NoCopy]),
        (
            "....\n....\n....\n....\n\n....\n....\n....\n....",
            4,
            Wrong,
            &[NoCopy],
        ),
        ("14", 5, Wrong, &[PreviousRowOnly]),
        ("479001600", 12, Wrong, &[NoDiagonals]),
        ("91", 8, Wrong, &[]),
        ("0 3 1\n1 3 0\n2 0 3\n3 0 2", 4, Wrong, &[OneRowShort]),
        ("0 4 7 5 2 6 1 3", 8, Incomplete, &[StopsEarly]),
        ("1 3 0 2\n2 0 3 1\n1 3 0 2", 4, Wrong, &[]),
        ("..Q.\nQ...\n...Q\n\n.Q..\n...Q\nQ...\n..Q.", 4, Wrong, &[]),
    ] {
        let report = check(text, Some(n));
        assert_eq!(
            (report.verdict, &report.bugs[..]),
            (verdict, bugs),
            "{text}: {}",
            report.message
        );
    }
    assert!(check("[]", Some(8)).message.contains("Many mistakes"));
}

#[test]
fn what_cannot_be_read_gets_its_line_and_cause() {
    for (text, n, message) in [
        ("92", None, "Line 1 has a bare count"),
        ("\n[]", None, "Line 2 has an empty list"),
        ("Segmentation fault", Some(4), "crashed"),
        (
            ".Q..\n...Q\nQ..\n..Q.",
            None,
            "Line 3 has a row of 3 squares",
        ),
        (
            ".Q..\n...Q\nQ.?.\n..Q.",
            None,
            "Line 3 has a third symbol, “?”",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.",
            None,
            "Line 6 starts 1 row",
        ),
        ("1 3 0 2\n2 0 3", None, "Line 2 has 3 numbers"),
        ("1 3 0 2\n2 0 three 1", None, "Line 2 has “three”"),
        (".Q..\n...Q\nQ...\n.Qab", None, "Line 4 has a third symbol"),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q",
            None,
            "cut off",
        ),
        ("-2", Some(4), "negative"),
        ("#DIV/0!,3,0,2\n2,0,3,1", None, "Line 1 has"),
        ("1 3 0 9", None, "Line 1 has 9, which is off"),
        ("[[1, 3, 0, 2], [2, 0", None, "cut off"),
        ("1 3 0 2", Some(6), "but n was given as 6"),
        ("0 2 4 1 8 11 9 12 3 5 7 10 6", None, "at most 12"),
        (&".".repeat(MAX_OUTPUT_BYTES + 1), None, "16 MB"),
    ] {
        let report = check(text, n);
        assert!(
            report.verdict == Verdict::Unreadable && report.message.contains(message),
            "{message}: {}",
            report.message
        );
    }
}

#[test]
fn readings_that_disagree_are_named_and_can_be_chosen() {
    let report = check("2413", Some(4));
    assert!(
        report.message.contains("the count 2413 on line 1")
            && report.message.contains("lists of columns"),
        "{}",
        report.message
    );
    let verdicts = [None, Some(0), Some(1)].map(|choice| {
        judge_output("2413", Some(4), Task::All, choice)
            .unwrap()
            .report
            .verdict
    });
    assert_eq!(
        verdicts,
        [Verdict::Unreadable, Verdict::Incomplete, Verdict::Wrong]
    );
}

#[test]
fn each_bug_first_goes_wrong_where_it_should() {
    let first_wrong: Vec<_> = Bug::ALL
        .iter()
        .map(|&bug| bug.first_wrong_step(4, false).unwrap())
        .collect();
    assert_eq!(
        first_wrong,
        [62, 24, 6, 6, 0, 54, 61, 25].map(|step| (step > 0).then_some(step))
    );
    assert_eq!(Bug::NoDiagonals.first_wrong_step(1, false).unwrap(), None);
}

#[test]
fn the_advice_names_the_diagonal_that_is_missed() {
    use queenstep_search::Line;
    for (text, line, words) in [
        ("0 1 2 3", Line::Diagonal, "row − col"),
        ("3 2 1 0", Line::AntiDiagonal, "row + col"),
    ] {
        let report = check(text, None);
        assert_eq!(
            (report.details.unchecked_diagonal, &report.bugs[..]),
            (Some(line), &[Bug::OneDiagonal][..])
        );
        assert!(report.message.contains(words), "{}", report.message);
    }
}
