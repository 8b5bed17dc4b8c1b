//! What a search reports.

use serde::Serialize;

use crate::{Line, Square};

/// The last step that JavaScript can number exactly. Only a seek can get this far.
pub const MAX_STEP: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// A square is about to be checked.
    Try,
    /// The check found the square unsafe.
    Reject,
    Place,
    Solution,
    /// A full board has a conflict, or an empty row has no safe square.
    Fail,
    /// A row has no more candidates, so its call returns.
    Exhausted,
    Remove,
}

impl StepKind {
    /// Whether the running call returns with this step.
    pub(crate) fn ends_call(self) -> bool {
        matches!(self, Self::Solution | Self::Fail | Self::Exhausted)
    }
}

/// Why a square was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// The queen that the check hit first, and the line that it attacks along.
    Queen(Line, Square),
    /// The square is blocked, or closed by a given queen.
    Blocked(Square),
}

/// One event of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    /// From 1; position 0 is the empty board.
    pub index: u64,
    pub kind: StepKind,
    pub row: Option<u8>,
    pub col: Option<u8>,
    /// Set on `Reject` only.
    pub conflict: Option<Conflict>,
    /// Cells read or sets looked up by the check that led to this `Reject` or `Place`.
    pub probes: u32,
}

impl Step {
    pub fn square(&self) -> Option<Square> {
        Some(Square::new(self.row?, self.col?))
    }
}

/// The numbers of `Try`, `Place`, `Remove` and `Solution` steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counts {
    pub tests: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

/// The steps and counts of a run, or of a stretch of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Totals {
    pub steps: u64,
    pub counts: Counts,
}

impl Totals {
    pub(crate) fn of_step(kind: StepKind) -> Self {
        let counts = Counts {
            tests: (kind == StepKind::Try).into(),
            placements: (kind == StepKind::Place).into(),
            backtracks: (kind == StepKind::Remove).into(),
            solutions: (kind == StepKind::Solution).into(),
        };
        Self { steps: 1, counts }
    }

    /// Joins two totals field by field, with `u64::add` or `u64::sub`.
    pub(crate) fn join(self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        let (ours, theirs) = (self.counts, other.counts);
        Self {
            steps: by(self.steps, other.steps),
            counts: Counts {
                tests: by(ours.tests, theirs.tests),
                placements: by(ours.placements, theirs.placements),
                backtracks: by(ours.backtracks, theirs.backtracks),
                solutions: by(ours.solutions, theirs.solutions),
            },
        }
    }
}

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct State {
    pub index: u64,
    /// The last step of the run has been taken.
    pub done: bool,
    pub last: Option<Step>,
    /// The column of each row's queen.
    pub queens: Vec<Option<u8>>,
    pub counts: Counts,
}

impl State {
    pub(crate) fn new(
        size: u8,
        placed: &[Square],
        so_far: Totals,
        last: Option<Step>,
        done: bool,
    ) -> Self {
        let mut queens = vec![None; size.into()];
        for queen in placed {
            queens[usize::from(queen.row)] = Some(queen.col);
        }
        Self {
            index: so_far.steps,
            done,
            last,
            queens,
            counts: so_far.counts,
        }
    }
}

impl Serialize for Conflict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Conflict", 3)?;
        let (Conflict::Queen(_, square) | Conflict::Blocked(square)) = self;
        match self {
            Conflict::Queen(line, _) => fields.serialize_field("line", line)?,
            Conflict::Blocked(_) => fields.serialize_field("line", "blocked")?,
        }
        fields.serialize_field("row", &square.row)?;
        fields.serialize_field("col", &square.col)?;
        fields.end()
    }
}
