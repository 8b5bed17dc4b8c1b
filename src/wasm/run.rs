//! The search as the page drives it: aim at a goal, pursue it in slices, and read the scene.

use std::mem::swap;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js};
use crate::scene::{Effort, Explanation, Keys, Overview, Scene, explain};
use crate::search::cursor::Cursor;
use crate::tree::Source;
use crate::{Goal, Meter, Outcome, Search, Square, symmetry};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Unit {
    Steps = "steps",
    Decisions = "decisions",
    Moves = "moves",
    Placements = "placements",
    Solutions = "solutions",
}

impl From<Unit> for Meter {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Decisions => Meter::Decisions,
            Unit::Moves => Meter::Moves,
            Unit::Placements => Meter::Placements,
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
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    ) -> Result<Self> {
        let search = args::search(options)?;
        Ok(Self {
            pursuer: search.cursor.clone(),
            goal: Goal::Reading(Meter::Steps, 0),
            search,
        })
    }

    pub fn scene(&self) -> Result<Ts<Scene>> {
        to_js(&self.search.scene())
    }

    #[wasm_bindgen(js_name = aimAt)]
    pub fn aim_at(&mut self, unit: Unit, reading: f64) {
        self.aim(Goal::Reading(unit.into(), reading as u64));
    }

    #[wasm_bindgen(js_name = aimAhead)]
    pub fn aim_ahead(&mut self, unit: Unit, count: f64, stop_at_solution: bool) {
        self.aim(
            self.search
                .goal_ahead(unit.into(), count as u64, stop_at_solution),
        );
    }

    #[wasm_bindgen(js_name = aimBack)]
    pub fn aim_back(&mut self, unit: Unit) {
        self.aim(self.search.goal_back(unit.into()));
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
        self.search.cursor.clone_from(&self.pursuer);
    }

    #[wasm_bindgen(js_name = closedSquares)]
    pub fn closed_squares(&self) -> Vec<String> {
        self.search.rules.puzzle.closed_squares()
    }

    pub fn explain(&self, row: u8, col: u8) -> Result<Ts<Explanation>> {
        let search = &self.search;
        to_js(&explain(
            &search.rules.puzzle,
            search.cursor.queens(),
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
        to_js(&self.search.overview()?)
    }

    #[wasm_bindgen(js_name = exportTable)]
    pub fn export_table(&self) -> Vec<u64> {
        self.search.subtrees.export()
    }

    #[wasm_bindgen(js_name = importTable)]
    pub fn import_table(&mut self, words: &[u64]) {
        self.search.subtrees.import(words);
    }

    pub(super) fn source(&mut self) -> &mut dyn Source {
        &mut self.search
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
