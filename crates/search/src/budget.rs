//! A bound on the work of one measurement. No estimate of a tree's size holds for every puzzle.

/// Work is counted in the kernel's placements, of which eight cost about as much as one step.
pub(crate) struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    /// A few milliseconds, and more than twice the whole tree of n=12.
    pub const INSTANT: Self = Self::of(1 << 21);
    pub const UNLIMITED: Self = Self::of(u64::MAX);

    const fn of(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn steps_spent(&self) -> u64 {
        self.spent / 8
    }

    /// None once the limit is passed.
    pub fn spend(&mut self, work: u64) -> Option<()> {
        self.spent += work;
        (self.spent <= self.limit).then_some(())
    }
}
