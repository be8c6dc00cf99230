//! `convert`: a puzzle or a collection, in another format.
