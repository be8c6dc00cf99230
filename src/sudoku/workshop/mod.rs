//! Judging and making puzzles: the verdict, the typo finder, the generator and the built-in library.
