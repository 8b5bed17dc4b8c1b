//! The search as the page drives it: aim at a goal, pursue it in slices, and read the scene.

use std::mem::swap;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js};
use crate::bugs::Replay;
use crate::scene::{Effort, Explanation, Keys, Overview, Scene, explain};
use crate::search::cursor::Cursor;
use crate::tree::Source;
use crate::{Bug, Goal, Meter, Outcome, Puzzle, Search, Square, State, symmetry};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Unit {
    Steps = "steps",
    Decisions = "decisions",
    Moves = "moves",
    Solutions = "solutions",
}

impl From<Unit> for Meter {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Decisions => Meter::Decisions,
            Unit::Moves => Meter::Moves,
            Unit::Solutions => Meter::Solutions,
            _ => Meter::Steps,
        }
    }
}

#[wasm_bindgen]
pub struct Run {
    /// Stands at the position on screen, however far a pursuit has got.
    pub(super) search: Search,
    goal: Goal,
    pursuer: Cursor,
    /// A faulty run, which then stands in for the search.
    replay: Option<Replay>,
}

#[wasm_bindgen]
impl Run {
    /// `bug` is an index into [`Bug::ALL`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
        bug: Option<usize>,
    ) -> Result<Self> {
        let search = args::search(options)?;
        let bug = bug.and_then(|index| Bug::ALL.get(index));
        Ok(Self {
            replay: bug
                .map(|&bug| Replay::new(bug, search.rules.size().into()))
                .transpose()?,
            pursuer: search.cursor.clone(),
            goal: Goal::Reading(Meter::Steps, 0),
            search,
        })
    }

    pub fn scene(&self) -> Result<Ts<Scene>> {
        to_js(&self.snapshot())
    }

    #[wasm_bindgen(js_name = aimAt)]
    pub fn aim_at(&mut self, unit: Unit, reading: f64) {
        self.aim(Goal::Reading(unit.into(), reading as u64));
    }

    #[wasm_bindgen(js_name = aimAhead)]
    pub fn aim_ahead(&mut self, unit: Unit, count: f64, stop_at_solution: bool) {
        self.aim(
            self.state()
                .goal_ahead(unit.into(), count as u64, stop_at_solution),
        );
    }

    #[wasm_bindgen(js_name = aimBack)]
    pub fn aim_back(&mut self, unit: Unit) {
        self.aim(self.state().goal_back(unit.into()));
    }

    /// Aims at the step that places the last queen of `path`, or that removes or rejects it.
    #[wasm_bindgen(js_name = aimAtNode)]
    pub fn aim_at_node(&mut self, path: Vec<u8>, exit: bool) {
        self.aim(if exit {
            Goal::Exit(path)
        } else {
            Goal::Entry(path)
        });
    }

    /// Works toward the goal. The position changes only with [`Self::arrive`].
    pub fn pursue(&mut self, budget: u32) -> Result<Ts<Outcome>> {
        if let Some(replay) = &self.replay {
            return to_js(
                &replay
                    .find(&self.goal)
                    .map_or(Outcome::Ended, |_| Outcome::Arrived),
            );
        }
        swap(&mut self.search.cursor, &mut self.pursuer);
        let outcome = self.search.seek_within(&self.goal, budget.into());
        swap(&mut self.search.cursor, &mut self.pursuer);
        to_js(&outcome)
    }

    /// The step that the pursuit has got to.
    pub fn reached(&self) -> f64 {
        self.pursuer.so_far().steps as f64
    }

    /// Moves to where the pursuit has got.
    pub fn arrive(&mut self) {
        match &mut self.replay {
            Some(replay) => replay.go_to(replay.find(&self.goal).unwrap_or(usize::MAX)),
            None => self.search.cursor.clone_from(&self.pursuer),
        }
    }

    #[wasm_bindgen(js_name = closedSquares)]
    pub fn closed_squares(&self) -> Vec<String> {
        self.puzzle().closed_squares()
    }

    pub fn explain(&self, row: u8, col: u8) -> Result<Ts<Explanation>> {
        to_js(&explain(
            self.puzzle(),
            &self.snapshot().path,
            Square::new(row, col),
        ))
    }

    /// The boards of these solutions, one after the other, as a column for each row.
    pub fn solutions(&mut self, numbers: &[u32]) -> Vec<u8> {
        self.search.solutions(numbers)
    }

    /// Eight solution numbers for each family, as [`symmetry::families`] orders them.
    pub fn families(&self) -> Vec<u32> {
        symmetry::families(&self.search).into_flattened()
    }

    pub fn effort(&self) -> Result<Ts<Effort>> {
        to_js(&self.search.effort())
    }

    pub fn overview(&mut self) -> Result<Ts<Overview>> {
        match &self.replay {
            Some(replay) => to_js(&replay.overview()),
            None => to_js(&self.search.overview()?),
        }
    }

    /// Where a faulty run first differs from the correct one, if it does at this size.
    #[wasm_bindgen(js_name = firstWrongStep)]
    pub fn first_wrong_step(&self) -> Option<f64> {
        self.replay
            .as_ref()?
            .first_wrong_step()
            .map(|index| index as f64)
    }

    #[wasm_bindgen(js_name = exportTable)]
    pub fn export_table(&self) -> Vec<u64> {
        self.search.subtrees.export()
    }

    #[wasm_bindgen(js_name = importTable)]
    pub fn import_table(&mut self, words: &[u64]) {
        self.search.subtrees.import(words);
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.search.rules.puzzle
    }

    pub(super) fn source(&mut self) -> &mut dyn Source {
        match &mut self.replay {
            Some(replay) => replay,
            None => &mut self.search,
        }
    }

    fn snapshot(&self) -> Scene {
        self.replay
            .as_ref()
            .map_or_else(|| self.search.scene(), |replay| replay.scene().clone())
    }

    fn state(&self) -> State {
        self.replay.as_ref().map_or_else(
            || self.search.state(),
            |replay| replay.scene().state.clone(),
        )
    }

    pub(super) fn aim(&mut self, goal: Goal) {
        self.pursuer = self.search.cursor.clone();
        self.goal = goal;
    }
}

/// `row + col`, or `row - col`, of every square in reading order.
#[wasm_bindgen(js_name = diagonalKeys)]
pub fn diagonal_keys(size: u8, sums: bool) -> Vec<i16> {
    let keys = crate::puzzle::squares(size).map(Keys::of);
    keys.map(|keys| if sums { keys.sum } else { keys.difference })
        .collect()
}
