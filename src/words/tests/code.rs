//! Reads the program's own source, to learn which messages it asks for.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A use of `t!` or `refusal!`.
pub struct Call {
    /// The strings in its first argument: an id, those of an `if`, or a pattern such as `key-{}`. A variable has none.
    pub ids: Vec<String>,
    /// The names of the values that it is given.
    pub values: BTreeSet<String>,
}

/// A source file, less its comments and its tests.
#[derive(Default)]
pub struct SourceFile {
    pub path: String,
    pub calls: Vec<Call>,
    pub strings: Vec<String>,
    pub names: BTreeSet<String>,
    /// Each string in a call's brackets, a function's body or a `let`, with the name of that: `Reject` and `wall`.
    pub strings_by_name: Vec<(String, String)>,
}

pub fn source_files(folder: &Path) -> Vec<SourceFile> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            files.extend(source_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            let mut file = SourceFile { path: path.display().to_string(), ..SourceFile::default() };
            file.read(code.parse().unwrap());
            files.push(file);
        }
    }
    files
}

impl SourceFile {
    fn read(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Ident(keyword) if keyword == "let" => {
                    let statement = tokens[index + 1..].split(|token| is_sign(token, ';')).next().unwrap_or_default();
                    self.add_strings(&statement[0].to_string(), statement);
                }
                TokenTree::Ident(name) => drop(self.names.insert(name.to_string())),
                TokenTree::Literal(_) => self.strings.extend(strings_in(std::slice::from_ref(token))),
                TokenTree::Group(group)
                    if group.stream().into_iter().next().is_some_and(|first| is_name(&first, "doc")) => {}
                TokenTree::Group(group) => {
                    if group.delimiter() == Delimiter::Parenthesis {
                        self.read_arguments(&tokens[..index], &Vec::from_iter(group.stream()));
                    }
                    if group.delimiter() == Delimiter::Brace
                        && let Some(name) = function_before(&tokens[..index])
                    {
                        self.add_strings(&name, std::slice::from_ref(token));
                    }
                    self.read(group.stream());
                }
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn add_strings(&mut self, name: &str, tokens: &[TokenTree]) {
        self.strings_by_name.extend(strings_in(tokens).into_iter().map(|string| (name.to_owned(), string)));
    }

    fn read_arguments(&mut self, before: &[TokenTree], inside: &[TokenTree]) {
        match before {
            [.., TokenTree::Ident(name), sign] if is_sign(sign, '!') && (name == "t" || name == "refusal") => {
                let mut arguments = inside.split(|token| is_sign(token, ','));
                let ids = strings_in(arguments.next().unwrap_or_default());
                let values = arguments.filter_map(|argument| argument.first()).map(ToString::to_string).collect();
                self.calls.push(Call { ids, values });
            }
            [.., TokenTree::Ident(name)] => {
                self.strings_by_name.extend(strings_in(inside).into_iter().map(|string| (name.to_string(), string)));
            }
            _ => {}
        }
    }
}

/// The name of the function whose head these tokens end with.
fn function_before(tokens: &[TokenTree]) -> Option<String> {
    let is_end_of_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is_sign(token, ';'),
    };
    let head = tokens.rsplit(is_end_of_item).next()?;
    let mut from_keyword = head.iter().map(ToString::to_string).skip_while(|word| word != "fn");
    from_keyword.nth(1)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == sign)
}

fn is_name(token: &TokenTree, wanted: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name == wanted)
}

fn strings_in(tokens: &[TokenTree]) -> Vec<String> {
    let mut strings = Vec::new();
    for token in tokens {
        if let TokenTree::Group(group) = token {
            strings.extend(strings_in(&Vec::from_iter(group.stream())));
        } else if let Some(rest) = token.to_string().strip_prefix('"') {
            strings.extend(rest.strip_suffix('"').map(String::from));
        }
    }
    strings
}
