//! A variable of a solution. It prints as its name.

use std::fmt;
use std::ops::{Deref, Range};

use crate::languages::idioms::Typed;
use crate::languages::tree::{Construct, Node};

#[derive(Clone)]
pub struct Variable<'a> {
    /// Its name and type. A member's name is as the code writes it, such as `self.path`.
    pub typed: Typed,
    /// Its parameter, its declaration, its loop or its first assignment.
    pub declaration: Node<'a>,
    /// The part of that which is its own, such as `&path` or `total = 0`.
    pub declarator: Node<'a>,
    /// Its first or default value.
    pub value: Option<Node<'a>>,
    /// The bytes of the text in which it can be used.
    pub scope: Range<usize>,
}

impl<'a> Variable<'a> {
    pub fn is_parameter(&self) -> bool {
        self.declaration.is(Construct::Parameter)
    }

    pub fn is_reference(&self) -> bool {
        self.declarator.is(Construct::Reference)
    }

    /// The function whose parameter or local variable it is.
    pub fn owner(&self) -> Option<Node<'a>> {
        self.declaration.function()
    }

    /// Whether each call of that function makes it anew.
    pub fn is_local_to(&self, function: Node) -> bool {
        !self.is_parameter() && function.range().contains(&self.scope.start) && self.scope.end <= function.end()
    }

    /// Whether it outlives the object on which the solution is called.
    pub fn outlives_the_call(&self) -> bool {
        let is_static = self.declaration.text().split_whitespace().take(3).any(|word| word == "static");
        let shares_defaults = self.declaration.idioms().semantics.shares_default_values;
        let is_shared_default = shares_defaults && self.is_parameter() && self.value.is_some();
        let is_global = self.owner().is_none() && !self.declaration.is(Construct::Field);
        is_static || is_shared_default || is_global
    }
}

impl Deref for Variable<'_> {
    type Target = Typed;

    fn deref(&self) -> &Typed {
        &self.typed
    }
}

impl fmt::Display for Variable<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
