//! The puzzle being typed or solved, kept on disk so that nothing loses it.

mod folder;
mod migration;
mod store;
mod text;

pub use store::Drafts;
pub use text::are_alike;

#[cfg(test)]
mod tests;
