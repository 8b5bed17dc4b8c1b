//! What a recording is made from.

use super::{Event, Tape};
use crate::scene::Scene;

/// The events of a faulty algorithm or of a user's program.
pub trait EventSource: Iterator<Item = Event> {
    /// Adds to a scene what the events cannot tell, such as what the program's own sets hold.
    fn amend(&self, _scene: &mut Scene, _tape: &Tape) {}

    /// Whether the boards that it stores go on changing with its own.
    fn stores_by_reference(&self) -> bool {
        false
    }
}

impl EventSource for std::vec::IntoIter<Event> {}
