//! `generate`: new puzzles.
