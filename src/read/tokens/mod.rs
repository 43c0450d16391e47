//! The first stage: splits a text into tokens, and finds the marks that can mean two things.

pub(super) mod ambiguity;
mod bracketed;
pub(super) mod chunk;
pub(super) mod interpretation;
mod labels;
pub(super) mod lex;
pub(super) mod markup;
pub(super) mod token;
