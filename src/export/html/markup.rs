//! Small pieces of HTML. Every text on the page passes through [`text`], so none of it is ever read as markup.

use quick_xml::escape::escape;

use crate::run::Role;
use crate::words::printable;

/// The script scrolls the last element with this class into view in its panel.
pub const FOCUS: &str = "focus";

/// Fit for an element's content and for an attribute's value.
pub fn text(raw: &str) -> String {
    escape(printable(raw)).into_owned()
}

pub fn span(class: &str, raw: &str) -> String {
    format!("<span class='{class}'>{}</span>", text(raw))
}

/// What stands between backticks is code.
pub fn prose(raw: &str) -> String {
    let mut html = String::new();
    for (index, piece) in raw.split('`').enumerate() {
        let is_code = index % 2 == 1;
        html += &if is_code { format!("<code>{}</code>", text(piece)) } else { text(piece) };
    }
    html
}

/// The class that gives an element the role's colours.
pub fn class_of(role: Role) -> &'static str {
    match role {
        Role::Plain => "plain",
        Role::Out => "out",
        Role::Given => "given",
        Role::Placed => "placed",
        Role::Current => "current",
        Role::Undone => "undone",
        Role::Rejected => "rejected",
        Role::Cut => "cut",
        Role::Duplicate => "duplicate",
        Role::Culprit => "culprit",
        Role::Between => "between",
        Role::Undecided => "undecided",
        Role::Answer => "answer",
    }
}
