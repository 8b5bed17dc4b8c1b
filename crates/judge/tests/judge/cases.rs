//! Ordinary outputs, each with its verdict.

use queenstep_judge::{Task, check_task};
use serde_json::{Value, json};

#[test]
fn each_case_gets_its_verdict_and_its_words() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/data/check-cases.json")).unwrap();
    let mut failures = Vec::new();
    for case in cases {
        let n = case["n"].as_u64().map(|n| n as usize);
        let task = match case["task"].as_str() {
            Some("one") => Task::One,
            Some("boards") => Task::Boards,
            _ => Task::All,
        };
        let report = check_task(case["text"].as_str().unwrap(), n, task).unwrap();
        let has = |list: &Value, item: &Value| list.as_array().unwrap().contains(item);
        let is_right = case["verdict"] == json!(report.verdict)
            && (case["bug"].is_null() || has(&json!(report.bugs), &case["bug"]))
            && report.message.contains(case["says"].as_str().unwrap_or(""));
        if !is_right {
            failures.push(format!(
                "{}: {:?} {}",
                case["name"], report.verdict, report.message
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
