//! `count queens` by the fast counter.
