//! Solvers for when nobody is watching.
