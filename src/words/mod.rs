//! Everything said to the user, in the user's language. The messages are in `assets/messages`, and a
//! problem's own in its folder of `assets/problems`.

mod locale;
mod shorten;
mod spelling;
mod text;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

pub use shorten::{excerpt, shortened, without_middle};
pub use spelling::nearest;
pub use text::{ascii_form, brief, grouped, half_width, is_printable, printable, ungrouped};

static MESSAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/messages");
/// A folder for each problem, with its messages and its listings.
pub static PROBLEM_ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/problems");
static CHOSEN: OnceLock<SpokenLanguage> = OnceLock::new();
/// A missing message or value fails a test in any profile. A user is better served by the id than by a crash.
const STRICT: bool = cfg!(any(test, debug_assertions));

/// `t!("id", name = value, ...)` is a message with its values filled in.
///
/// An unsigned number is a count: it is grouped with commas and can choose a plural. Pass any other as a string.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::say($id, vec![$((stringify!($name), $crate::words::MessageValue::from($value))),*])
    };
}

/// Like `t!`, for a [`Refusal`].
macro_rules! refusal {
    ($($message:tt)*) => { $crate::words::Refusal($crate::words::t!($($message)*)) };
}

pub(crate) use {refusal, t};

/// Why an input was not accepted: one line that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpokenLanguage {
    English,
    Chinese,
}

impl SpokenLanguage {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The first choice holds for the life of the process.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn current() -> Self {
        #[cfg(test)]
        if let Some(language) = tests::SPOKEN.get() {
            return language;
        }
        CHOSEN.get().copied().unwrap_or(Self::English)
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let general = MESSAGES.get_dir(self.tag()).into_iter().flat_map(Dir::files);
        let name = format!("{}.ftl", self.tag());
        let of_problems = PROBLEM_ASSETS.dirs().flat_map(Dir::files).filter(move |file| file.path().ends_with(&name));
        general.chain(of_problems).filter_map(|file| file.contents_utf8())
    }

    /// Parsed on first use, so a command that only prints answers never pays for it.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Terminals draw the Unicode isolation marks as stray cells.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => Some(grouped(count.value as u64)),
                _ => None,
            }));
            for source in self.sources() {
                bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }
}

pub enum MessageValue {
    Count(u64),
    Text(String),
}

macro_rules! values {
    ($variant:ident, |$value:ident| $convert:expr, $($source:ty),*) => {
        $(impl From<$source> for MessageValue {
            fn from($value: $source) -> Self {
                Self::$variant($convert)
            }
        })*
    };
}
values!(Count, |count| count as u64, u8, u32, u64, usize);
values!(Text, |text| printable(text), &str, &String);
values!(Text, |value| printable(&value.to_string()), String, char, i64, i128);

pub fn has_message(id: &str) -> bool {
    SpokenLanguage::current().bundle().has_message(id)
}

/// A message that has no values, in each language.
pub fn in_every_language(id: &str) -> impl Iterator<Item = String> {
    SpokenLanguage::ALL.into_iter().map(SpokenLanguage::bundle).filter_map(move |bundle| {
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new()).into_owned())
    })
}

pub fn say(id: &str, values: Vec<(&'static str, MessageValue)>) -> String {
    let bundle = SpokenLanguage::current().bundle();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    assert!(!STRICT || pattern.is_some(), "no message {id}");
    let Some(pattern) = pattern else { return id.into() };
    let mut arguments = FluentArgs::new();
    for (name, value) in values {
        match value {
            MessageValue::Count(count) => arguments.set(name, count),
            MessageValue::Text(text) => arguments.set(name, text),
        }
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    assert!(!STRICT || errors.is_empty(), "message {id}: {errors:?}");
    text
}

#[cfg(test)]
pub mod tests;
