//! The last stage: decides whether a text holds one square or several, and cuts it into parts.

pub(super) mod block;
pub(super) mod decide;
pub(super) mod name;
pub(super) mod outline;
pub(super) mod part;
