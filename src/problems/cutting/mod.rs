//! Cutting a string into pieces.

mod cuts;
pub mod ip_addresses;
pub mod palindromes;
