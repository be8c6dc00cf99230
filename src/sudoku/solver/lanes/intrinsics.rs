//! Shorthand for wrapping a processor's intrinsics as a `Vector`.

/// Methods whose bodies are intrinsics, or casts between a vector and an array of its size.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the processor has the instructions (see the top of the file that calls this), and any bits are valid integers.
            unsafe { $body }
        }
    )*};
}

macro_rules! operators {
    ($vector:ty: $($operator:ident $name:ident $intrinsic:ident),*) => {$(
        impl std::ops::$operator for $vector {
            type Output = Self;
            methods! { fn $name(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) } }
        }
    )*};
}

pub(super) use {methods, operators};
