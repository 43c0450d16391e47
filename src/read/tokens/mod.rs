//! The first stage: splits a text into tokens, and finds the marks that can mean two things.

pub(super) mod ambiguity;
pub(super) mod chunk;
pub(super) mod expression;
pub(super) mod interpretation;
pub(super) mod lex;
pub(super) mod markup;
pub(super) mod number;
pub(super) mod token;
