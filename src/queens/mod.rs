//! Counting queens for when nobody is watching.
