//! What sort of thing an expression holds. It is a guess, which only keeps pointless edits from being tried.

use tree_sitter::Node;

use super::{Code, Construct, Constructs, Declared};
use crate::syntax::Syntax;
use crate::traced::nodes::children;
use crate::values::{Signature, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sort {
    Unknown,
    Number,
    Bool,
    Char,
    Text,
    List(Box<Sort>),
    Set,
    Map,
}

impl Sort {
    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    pub fn item(&self) -> Self {
        match self {
            Self::List(item) => (**item).clone(),
            Self::Text => Self::Char,
            _ => Self::Unknown,
        }
    }

    pub fn is_sequence(&self) -> bool {
        matches!(self, Self::List(_) | Self::Text)
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Set | Self::Map)
    }

    /// From the name of a type in C++ or Java.
    pub(super) fn of_type(name: &str) -> Self {
        if let Some(item) = name.strip_suffix("[]") {
            return Self::of_type(item).list();
        }
        let (outer, inner) = name.split_once('<').unwrap_or((name, ""));
        let outer = outer.trim().trim_start_matches("std::").to_lowercase();
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| outer.ends_with(ending));
        match outer.split([',', '>']).next().unwrap_or_default() {
            "bool" | "boolean" => Self::Bool,
            "char" | "character" => Self::Char,
            "string" | "stringbuilder" | "stringbuffer" | "string_view" => Self::Text,
            "bitset" => Self::Bool.list(),
            "int" | "integer" | "long" | "long long" | "short" | "size_t" | "unsigned" | "unsigned int" => Self::Number,
            _ if ends_in(&["set"]) => Self::Set,
            _ if ends_in(&["map"]) => Self::Map,
            _ if ends_in(&["vector", "list", "deque", "stack", "queue", "array"]) => {
                Self::of_type(inner.trim_end().strip_suffix('>').unwrap_or(inner)).list()
            }
            _ => Self::Unknown,
        }
    }

    fn of_data(data: Type) -> Self {
        match data {
            Type::BOOL => Self::Bool,
            Type::INT => Self::Number,
            Type::CHAR => Self::Char,
            Type::TEXT => Self::Text,
            _ => data.item().map_or(Self::Unknown, |item| Self::of_data(item).list()),
        }
    }

    fn or(self, other: impl FnOnce() -> Self) -> Self {
        if self == Self::Unknown { other() } else { self }
    }
}

impl<'a> Code<'a> {
    /// Gives a sort to each variable that has no type. Each round learns from the one before.
    pub(super) fn infer_sorts(&mut self, signature: Option<&Signature>) {
        for _ in 0..4 {
            for index in 0..self.declared.len() {
                let variable = &self.declared[index];
                self.declared[index].sort = variable.sort.clone().or(|| self.infer(variable, signature));
            }
        }
    }

    fn infer(&self, variable: &Declared<'a>, signature: Option<&Signature>) -> Sort {
        if let Some(function) = self.function_of(variable.node).filter(|_| variable.is_parameter()) {
            let place = self.parameters(function).iter().take_while(|it| it.name != variable.name).count();
            if let Some(&(_, data)) = signature.filter(|_| function == self.entry).and_then(|it| it.params.get(place)) {
                return Sort::of_data(data);
            }
            let calls = self.all(Construct::Call).filter(|&call| self.called(call) == Some(function));
            let passed = calls.filter_map(|call| call.arguments().get(place).copied()).chain(variable.value);
            return passed.fold(Sort::Unknown, |sort, value| sort.or(|| self.sort_of(value)));
        }
        match (variable.value, variable.node.part(&["right", "value"]), variable.node.part(&["left"])) {
            (Some(value), ..) => self.sort_of(value),
            (_, Some(all), Some(left)) if self.called_name(all) == "enumerate" => match all.arguments().first() {
                Some(&list) if !self.text(left).starts_with(&format!("{},", variable.name)) => {
                    self.sort_of(list).item()
                }
                _ => Sort::Number,
            },
            (_, Some(all), Some(left))
                if left.kind().contains("pattern") && !variable.node.is(Construct::Assignment) =>
            {
                self.sort_of(all).item().item()
            }
            (_, Some(all), _) => self.sort_of(all).item(),
            _ => Sort::Unknown,
        }
    }

    pub fn sort_of(&self, node: Node<'a>) -> Sort {
        let of = |node: Option<Node<'a>>| node.map_or(Sort::Unknown, |node| self.sort_of(node));
        match node.construct() {
            Construct::Number | Construct::Increment => Sort::Number,
            Construct::Bool => Sort::Bool,
            Construct::Char => Sort::Char,
            Construct::Text if self.syntax == Syntax::Python && self.text(node).len() == 3 => Sort::Char,
            Construct::Text => Sort::Text,
            Construct::Items => of(children(node).first().copied()).list(),
            Construct::Member if self.text(node).ends_with(".length") => Sort::Number,
            Construct::Name | Construct::Member => self.variable(node).map_or(Sort::Unknown, |it| it.sort.clone()),
            Construct::Unary if !self.text(node).starts_with(['-', '~']) => Sort::Bool,
            Construct::Unary | Construct::Brackets => of(children(node).pop()),
            Construct::Index => match node.indexed() {
                Some([whole, index]) if index.kind() == "slice" => self.sort_of(whole),
                Some([whole, _]) => self.sort_of(whole).item(),
                None => Sort::Unknown,
            },
            Construct::Binary => node.sides().map_or(Sort::Bool, |sides| self.sort_of_operation(sides)),
            Construct::Call => self.sort_of_call(node),
            _ => match node.kind() {
                "list_comprehension" => of(node.part(&["body"])).list(),
                "set" | "set_comprehension" => Sort::Set,
                "dictionary" | "dictionary_comprehension" => Sort::Map,
                "cast_expression" => Sort::of_type(node.part(&["type"]).map_or("", |it| self.text(it))),
                _ => Sort::Unknown,
            },
        }
    }

    fn sort_of_operation(&self, [left, sign, right]: [Node<'a>; 3]) -> Sort {
        match (self.text(sign), self.sort_of(left)) {
            ("-" | "/" | "//" | "%" | "<<" | ">>", _) => Sort::Number,
            ("+", Sort::Char) => Sort::Text,
            ("+" | "*" | "&" | "|" | "^", sort) => sort.or(|| self.sort_of(right)),
            _ => Sort::Bool,
        }
    }

    fn sort_of_call(&self, call: Node<'a>) -> Sort {
        let of = |node: Option<Node<'a>>| node.map_or(Sort::Unknown, |node| self.sort_of(node));
        match self.called_name(call) {
            "len" | "size" | "length" | "sum" | "accumulate" | "abs" | "min" | "max" => Sort::Number,
            "int" | "ord" | "stoi" | "parseInt" | "valueOf" => Sort::Number,
            "range" | "divmod" => Sort::Number.list(),
            "set" => Sort::Set,
            "dict" | "defaultdict" | "Counter" => Sort::Map,
            "str" | "join" | "substr" | "substring" | "toString" => Sort::Text,
            "list" | "sorted" | "deque" | "reversed" => of(call.arguments().first().copied()).item().list(),
            "copy" => of(call.receiver()),
            "get" | "at" | "charAt" | "back" | "front" | "top" | "peek" | "getLast" | "pop" => {
                of(call.receiver()).item()
            }
            _ => {
                let returns = self.called(call).into_iter().flat_map(|it| self.within(it));
                let mut results = returns.filter(|it| it.is(Construct::Return)).filter_map(|it| it.named_child(0));
                if results.any(|it| it.is(Construct::Bool)) { Sort::Bool } else { Sort::Unknown }
            }
        }
    }
}
