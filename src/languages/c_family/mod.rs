//! What C and C++ share: their `declarators`, their `includes`, the probes of their `statements`, and the `driver`,
//! which runs gcc or clang.

pub mod declarators;
pub mod driver;
pub mod includes;
pub mod statements;
