//! Questions about plain backtracking: what is the next queen move?

use serde::Serialize;

use crate::scene::{Attack, explain};
use crate::{Algorithm, Puzzle, Search, Square, StepKind};

/// Questions come from this many moves at the start of the search.
const MOVES_CONSIDERED: usize = 400;
/// How many to ask of each pair of last and next move. Eight in ten involve backtracking.
/// Links name a round by its seed, so these numbers and the shuffle must never change.
const QUOTAS: [(StepKind, StepKind, usize); 4] = [
    (StepKind::Remove, StepKind::Place, 4),
    (StepKind::Place, StepKind::Remove, 3),
    (StepKind::Remove, StepKind::Remove, 1),
    (StepKind::Place, StepKind::Place, 2),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    /// The step of the last move, in `sets`.
    pub index: u64,
    pub queens: Vec<Square>,
    /// Where the last move lifted a queen from, if it did not place one.
    pub lifted: Option<Square>,
    pub answer: Square,
    /// The next move lifts the queen on `answer`.
    pub lifts: bool,
}

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    Attacked {
        attack: Attack,
    },
    Blocked,
    /// Safe, but a safe column further left comes first.
    NotFirst,
    /// Safe, but its row resumes after the lifted queen.
    AlreadyTried,
    /// Only the last queen is undone.
    NotLast,
    /// Nothing is lifted while the row has a safe square left.
    NotStuck,
    Given,
    /// The search is in another row.
    WrongRow,
}

impl Question {
    /// None for the right answer.
    pub fn judge(&self, puzzle: &Puzzle, picked: Square) -> Option<Mistake> {
        let why = explain(puzzle, &self.queens, picked);
        let mistake = if picked == self.answer {
            return None;
        } else if puzzle.given().contains(&picked) {
            Mistake::Given
        } else if self.queens.contains(&picked) {
            if self.lifts {
                Mistake::NotLast
            } else {
                Mistake::NotStuck
            }
        } else if usize::from(picked.row) != self.queens.len() {
            Mistake::WrongRow
        } else if why.blocked {
            Mistake::Blocked
        } else if let Some(attack) = why.first_cause() {
            Mistake::Attacked { attack }
        } else if self.lifted.is_some_and(|lifted| picked.col <= lifted.col) {
            Mistake::AlreadyTried
        } else {
            Mistake::NotFirst
        };
        Some(mistake)
    }

    fn moves(&self) -> (StepKind, StepKind) {
        let kind = |lifts| {
            if lifts {
                StepKind::Remove
            } else {
                StepKind::Place
            }
        };
        (kind(self.lifted.is_some()), kind(self.lifts))
    }
}

pub fn longest_round() -> usize {
    QUOTAS.iter().map(|&(.., quota)| quota).sum()
}

/// About ten questions, in the order of the search. A small search has fewer.
pub fn round(puzzle: &Puzzle, seed: u32) -> Vec<Question> {
    let mut pool = questions(puzzle);
    let mut random = u64::from(seed);
    let mut take = |wanted: &dyn Fn(&Question) -> bool| {
        // Knuth's MMIX generator, whose high bits are the good ones.
        random = random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        let choices: Vec<_> = (0..pool.len()).filter(|&at| wanted(&pool[at])).collect();
        let chosen = ((random >> 33) as usize).checked_rem(choices.len())?;
        Some(pool.remove(choices[chosen]))
    };

    let mut chosen: Vec<Question> = Vec::new();
    for (last, next, quota) in QUOTAS {
        for _ in 0..quota {
            let question =
                take(&|question| question.moves() == (last, next)).or_else(|| take(&|_| true));
            if let Some(question) = question {
                chosen.insert(
                    chosen.partition_point(|earlier| earlier.index < question.index),
                    question,
                );
            }
        }
    }
    chosen
}

/// One for each queen move, except those of given queens, which a student does not see move.
fn questions(puzzle: &Puzzle) -> Vec<Question> {
    let moves = Search::new(puzzle.clone(), Algorithm::Sets)
        .filter(|step| matches!(step.kind, StepKind::Place | StepKind::Remove));
    let (mut all, mut queens, mut index, mut lifted) = (Vec::new(), Vec::new(), 0, None);
    for step in moves.take(MOVES_CONSIDERED) {
        let (Some(answer), lifts) = (step.square(), step.kind == StepKind::Remove) else {
            continue;
        };
        if ![Some(answer), lifted]
            .iter()
            .flatten()
            .any(|square| puzzle.given().contains(square))
        {
            all.push(Question {
                index,
                queens: queens.clone(),
                lifted,
                answer,
                lifts,
            });
        }
        index = step.index;
        lifted = if lifts {
            queens.pop()
        } else {
            queens.push(answer);
            None
        };
    }
    all
}
