//! Among other lines, an answer gets its true verdict or none.

use crate::forms::{forms, solutions};
use crate::seeded;
use proptest::prelude::*;
use proptest::sample::Index;
use queenstep_judge::{Verdict, check_output};

// In these, `{n}` is the size, `{k}` any number, `{all}` the true count and `{one}` a solution.
const OPENINGS: &[&str] = &[
    "",
    "Enter the number of queens: {n}",
    "Enter board size:\n{n}",
    "How many queens? {n}",
    "N = {n}",
    "=== {n}-Queens solver ===",
    "Solving the {n} queens problem using backtracking...",
    "Solutions for a {n}x{n} board:",
    "CS 101 Homework 3",
    "$ python3 queens.py {n}",
    "Welcome to N-Queens!\nPlease enter N (4-12): {n}",
];
const STATISTICS: &[&str] = &[
    "",
    "Total backtracks: {k}",
    "Time taken: 0.{k} seconds",
    "Elapsed: {k} ms",
    "Nodes visited: {k}\nRecursive calls: {k}",
    "Finished in {k}ms",
    "{k} positions tried",
    "Steps = {k}, time = 1.5s",
    "Queens placed: {k}",
    "Process finished with exit code 0",
    "BUILD SUCCESSFUL (total time: {k} seconds)",
    "Press any key to continue . . .",
];
const DISTRACTIONS: &[&str] = &[
    "DEBUG row=2 col=3",
    "trying (1, 2)\ntrying (2, 0)",
    "Placing queen at row 0, column 1",
    "cols = {0, 2, 3}",
    "current: {one}",
    "queens = [0, 2]",
    "Swaps: {k}",
    "{k}",
    "2024-03-01 12:30:05",
    "Expected: {all}",
    "Expected {all} solutions",
    "Expected output: [{one}]",
    "The answer should be {all}",
];
const COUNTS: &[&str] = &[
    "{count}",
    "Total solutions: {count}",
    "Found {count} solutions",
    "There are {count} ways to place {n} queens.",
    "Number of solutions for n={n}: {count}",
    "count = {count}",
    "The answer is {count}.",
    "{n}-Queens has {count} distinct solutions",
];

/// Prompts and headings, some of them with words and numbers that could mislead.
const HEADINGS: &[&str] = &[
    "Enter the number of queens you want to place:",
    "Enter n (no solutions for 2 and 3): {n}",
    "How many solutions should I show? 100",
    "Enter 1 for one solution, 2 for all solutions: 2",
    "1. Print all solutions\n2. Count solutions\n3. Quit\nYour choice: 1",
    "1) Solve a board\n2) Quit\nYour choice:\n1",
    "Correct solutions:",
    "Goal state:",
    "Checking every row, step by step",
    "Current time limit is 10 seconds",
    "The expected size is at least 4",
    "Showing up to 500 solutions",
    "Test case #1",
    "Lab 5, question 2",
    "Introduce el número de reinas: {n}",
    "Soluciones para {n} reinas:",
    "Anzahl der Damen eingeben: {n}",
    "Lösungen des Damenproblems:",
    "Combien de reines ? {n}",
    "Voici les solutions :",
    "Введите размер доски: {n}",
    "Решения:",
    "请输入皇后个数：{n}",
    "{n}皇后问题的解：",
    "クイーンの数を入力してください: {n}",
    "퀸의 개수: {n}",
    "أدخل عدد الملكات: {n}",
    "रानियों की संख्या: {n}",
    "Syötä laudan koko:\n{n}",
    "Nhập số quân hậu: {n}",
];
const CRASHES: &[&str] = &[
    "Traceback (most recent call last):\n  File \"q.py\", line 9, in <module>\n    print(total)\nNameError: name 'total' is not defined",
    "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.solve(Main.java:12)",
    "Segmentation fault (core dumped)",
    "zsh: segmentation fault  ./a.out",
    "zsh: killed     ./a.out",
    "Killed",
    "\nAborted",
    "MemoryError",
    "KeyboardInterrupt",
    "panic: runtime error: index out of range [4] with length 4",
    "thread 'main' panicked at src/main.rs:4:5:",
    "terminate called after throwing an instance of 'std::out_of_range'",
    "TypeError: board[row] is undefined",
    "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
    "Time Limit Exceeded",
];

/// Every solution, or their number, in one of the forms.
fn right_output(n: usize, pick: &Index) -> String {
    let all = solutions(n);
    let mut outputs = forms(&all);
    outputs.extend(
        COUNTS
            .iter()
            .map(|it| it.replace("{count}", &all.len().to_string())),
    );
    pick.get(&outputs).replace("{n}", &n.to_string())
}

/// Judges each answer among plain lines, and again with a distraction before it and after it.
fn misread(answers: &[String], truth: Verdict, n: usize, k: u32, picks: &[Index]) -> Vec<String> {
    let all = solutions(n);
    let mut failures = Vec::new();
    for (answer, picks) in answers.iter().zip(picks.chunks(3)) {
        let (opening, statistics) = (picks[0].get(OPENINGS), picks[1].get(STATISTICS));
        let other = picks[2].get(DISTRACTIONS);
        for (before, after) in [("", ""), (*other, ""), ("", *other)] {
            let text = format!("{opening}\n{before}\n{answer}\n{after}\n{statistics}")
                .replace("{n}", &n.to_string())
                .replace("{k}", &k.to_string())
                .replace("{all}", &all.len().to_string())
                .replace("{one}", &format!("{:?}", all[0]));
            let report = check_output(&text, Some(n)).unwrap();
            let may_refuse = before != after && report.verdict == Verdict::Unreadable;
            if report.verdict != truth && !may_refuse {
                failures.push(format!("{text:?} is {truth:?}: {}", report.message));
            }
        }
    }
    failures
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(200) })]

    #[test]
    fn boards_get_their_verdict_or_none(
        n in 4..=7usize, fault in 0..4usize, at: Index, k in 0..30_000u32,
        picks in prop::collection::vec(any::<Index>(), 150),
    ) {
        // Beside boards with a digit for each row, a bare number of n digits is one more board.
        prop_assume!(k.to_string().len() != n);
        let mut boards = solutions(n);
        let at = at.index(boards.len());
        match fault {
            0 => {}
            1 => boards.truncate(at.max(1)),
            2 => boards.push(boards[at].clone()),
            _ => boards[at].swap(0, 1),
        }
        let truth = [Verdict::Correct, Verdict::Incomplete, Verdict::Wrong, Verdict::Wrong][fault];
        // Alone, a digit for each row could be a count.
        let mut answers = forms(&boards);
        answers.retain(|answer| answer.parse::<u64>().is_err());
        let failures = misread(&answers, truth, n, k, &picks);
        prop_assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    #[test]
    fn no_heading_makes_a_right_output_wrong(n in 4..=7usize, pick: Index, joint in prop::sample::select(&["\n", "\n\n", " "][..])) {
        let output = right_output(n, &pick);
        for heading in HEADINGS {
            // With its input piped in, a program prints on the line of its prompt.
            let heading = match joint {
                " " if heading.ends_with(": {n}") => heading.replace("{n}", ""),
                " " => format!("{heading}\n"),
                _ => format!("{heading}{joint}").replace("{n}", &n.to_string()),
            };
            let text = heading.replace("{n}", &n.to_string()) + &output;
            let report = check_output(&text, Some(n)).unwrap();
            // Only a number in the heading, or right after its prompt, leaves room to ask.
            let may_ask = heading.contains("500") || output.parse::<u64>().is_ok();
            let is_asked = may_ask && report.verdict == Verdict::Unreadable;
            prop_assert!(report.verdict == Verdict::Correct || is_asked, "{text}: {}", report.message);
        }
    }

    #[test]
    fn a_crash_after_any_output_is_named(n in 4..=6usize, pick: Index, cut: Index, is_whole: bool) {
        let output = right_output(n, &pick);
        let length = if is_whole { usize::MAX } else { cut.index(output.len()) };
        let output: String = output.chars().take(length).collect();
        for crash in CRASHES {
            for joint in ["", "\n"] {
                let report = check_output(&format!("{output}{joint}{crash}"), Some(n)).unwrap();
                prop_assert!(report.verdict == Verdict::Unreadable && report.message.contains("crashed"), "{output}{joint}{crash}: {}", report.message);
            }
        }
    }

    #[test]
    fn counts_get_their_verdict_or_none(
        n in 4..=9usize, excess in prop_oneof![Just(0), 10..500usize], k in 0..30_000u32,
        picks in prop::collection::vec(any::<Index>(), 150),
    ) {
        let count = (solutions(n).len() + excess).to_string();
        let answers: Vec<_> = COUNTS.iter().map(|it| it.replace("{count}", &count)).collect();
        let truth = if excess == 0 { Verdict::Correct } else { Verdict::Wrong };
        let failures = misread(&answers, truth, n, k, &picks);
        prop_assert!(failures.is_empty(), "{}", failures.join("\n"));
    }
}
