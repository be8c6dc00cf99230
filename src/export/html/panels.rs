//! The stack, the code, the variables, the output, the sentence and the counters, as HTML.

use super::markup::{FOCUS, class_of, prose, span, text};
use crate::export::text::fitted;
use crate::languages::Token;
use crate::problem_kit::listing::Listing;
use crate::run::{Counted, Mark, Role, Run, StackChoice, StackRow};
use crate::watching::Sentence;
use crate::words::{grouped, t};

/// Of a deeper stack, only the top is shown.
const MOST_CALLS: usize = 100;
const MOST_PRINTED_LINES: usize = 40;
const ARGUMENT_COLUMNS: usize = 48;
const VALUE_COLUMNS: usize = 160;
const SENTENCE_COLUMNS: usize = 400;

pub fn stack_rows(run: &dyn Run) -> Vec<StackRow> {
    let calls = run.position().calls_open;
    StackRow::at_depths(run, calls.saturating_sub(MOST_CALLS)..calls)
}

pub fn stack(rows: &[StackRow]) -> Vec<String> {
    let Some(running) = rows.last() else { return vec![placeholder(&t!("stack-empty"))] };
    let mut pieces = Vec::new();
    for row in rows {
        let focus = if row.depth == running.depth { FOCUS } else { "" };
        pieces.push(format!("<div class='frame {focus}'><b>{}</b>", row.depth));
        pieces.push(call(row) + "<span class='loop'>");
        if row.has_answer {
            pieces.push(span(class_of(Role::Answer), &Mark::ANSWER.on(" ")));
        }
        pieces.extend(row.choices.iter().flatten().map(choice));
        pieces.push("</span></div>".into());
    }
    pieces
}

fn call(row: &StackRow) -> String {
    let arguments = text(&fitted(&row.arguments, ARGUMENT_COLUMNS));
    let function = text(&fitted(&row.function, ARGUMENT_COLUMNS));
    if function.is_empty() {
        return format!("<span class='call'>{arguments}</span>");
    }
    format!("<span class='call'><i>{function}(</i>{arguments}<i>)</i></span>")
}

fn choice(choice: &StackChoice) -> String {
    let class = match (choice.highlight, choice.mark) {
        (Some(role), _) => format!("{} filled", class_of(role)),
        (None, Some(mark)) => class_of(mark.role).into(),
        (None, None) => class_of(Role::Out).into(),
    };
    span(&class, &choice.text())
}

/// Names the marks in these rows.
pub fn legend(rows: &[StackRow]) -> Vec<String> {
    let is_drawn = |mark: &Mark| {
        let mut choices = rows.iter().flat_map(|row| row.choices.iter().flatten());
        choices.any(|choice| choice.mark == Some(*mark))
    };
    let entry =
        |mark: Mark| format!("<span>{} {}</span>", span(class_of(mark.role), mark.sample), text(&mark.short_name()));
    Mark::LEGEND.into_iter().filter(is_drawn).map(entry).collect()
}

/// An item for each line. The script marks the one that is running.
pub fn code(listing: &Listing) -> String {
    let tag = if listing.is_users { t!("code-suspect") } else { t!("code-bug") };
    let mut html = String::new();
    for line in &listing.lines {
        let indent = line.text.len() - line.text.trim_start_matches(' ').len();
        html += &format!("<li style='--indent:{indent}'><code>");
        for (token, source) in line.tokens() {
            html += &span(class_of_token(token), source);
        }
        if line.faulty {
            html += &format!(" {}", span("rejected filled fault", &format!("◂ {tag}")));
        }
        html += "</code></li>";
    }
    html
}

fn class_of_token(token: Token) -> &'static str {
    match token {
        Token::Plain => "",
        Token::Keyword => "keyword",
        Token::Function => "function",
        Token::Number | Token::Text => "literal",
        Token::Comment => "comment",
    }
}

pub fn variables(run: &dyn Run) -> Vec<String> {
    let mut pieces = Vec::new();
    for variable in run.variables() {
        let class = if variable.changed { "current filled" } else { "" };
        pieces.push(format!("<div><i>{} = </i>", text(&variable.name)));
        pieces.push(span(class, &fitted(&variable.value, VALUE_COLUMNS)) + "</div>");
    }
    pieces
}

pub fn output(run: &dyn Run) -> Vec<String> {
    let line = |line: &String| format!("<div class='{FOCUS}'>{}</div>", text(&fitted(line, VALUE_COLUMNS)));
    run.printed(MOST_PRINTED_LINES).iter().map(line).collect()
}

pub fn sentence(sentence: &Sentence) -> Vec<String> {
    let mut pieces = vec![
        format!("<div class='{}'><p>", class_of(sentence.role)),
        prose(&fitted(&sentence.text, SENTENCE_COLUMNS)),
        "</p>".into(),
    ];
    if let Some(gloss) = &sentence.gloss {
        pieces.push(format!("<small><b>{}</b> {}</small>", text(&gloss.name), text(&gloss.meaning)));
    }
    pieces.push("</div>".into());
    pieces
}

pub fn counters(run: &dyn Run) -> Vec<String> {
    let counts = run.position().counts;
    let counted = match run.program() {
        Some(_) => Counted::Calls,
        None if counts.cuts > 0 => Counted::RejectionsAndCuts,
        None => Counted::Rejections,
    };
    let mut pieces = Vec::new();
    for counter in counted.counters(counts) {
        pieces.push(format!("<span><b class='{}'>", class_of(counter.role)));
        pieces.push(grouped(counter.count));
        pieces.push(format!("</b> {}</span>", text(&counter.word)));
    }
    pieces
}

pub fn placeholder(remark: &str) -> String {
    format!("<p class='placeholder'>{}</p>", text(remark))
}
