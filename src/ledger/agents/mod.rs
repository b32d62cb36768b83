//! An agent's questions, its owner's answers, and the grants that some answers give.

pub mod answers;
pub mod card;
pub mod grants;
pub mod queue;
