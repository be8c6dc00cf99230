//! What a program says in words: its prompts, that there is no answer, or how many there are.

const PROMPTS: [&str; 4] = ["enter", "please", "how many", "请输入"];
const DENIALS: [&str; 13] = [
    "not ",
    "n't",
    "impossible",
    "unsolvable",
    "stuck",
    "fail",
    "false",
    "none",
    "sorry",
    "无解",
    "无法",
    "不",
    "没有",
];
const AFFIRMATIONS: [&str; 9] = ["yes", "true", "possible", "exist", "found", "can ", "present", "可以", "存在"];
const ABOUT_TIME: [&str; 6] = ["time", "second", " ms", "elapsed", "时间", "耗时"];
const TOTALS: [&str; 6] = ["total", "number of", "count", "there are", "共", "总"];
const ANSWERS: [&str; 10] =
    ["solutions", "ways", "arrangements", "permutations", "subsets", "combinations", "paths", "解", "方案", "种"];
const BEST: [&str; 7] = ["max", "best", "optim", "profit", "total value", "最大", "最优"];

/// The lines that are not blank, without colours and prompts. A prompt ends no line, so an answer may follow it.
pub fn lines_of(text: &str) -> Vec<String> {
    let mut plain = String::new();
    for (index, part) in text.split("\x1b[").enumerate() {
        let after_code = part.split_once(|letter: char| letter.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
        plain += if index == 0 { part } else { after_code };
    }
    unwrapped(&plain).lines().map(after_prompts).filter(|line| !line.trim().is_empty()).map(String::from).collect()
}

/// Node.js and `pprint` break a long list after its commas. This puts each innermost list back on one line.
fn unwrapped(text: &str) -> String {
    let mut joined = String::new();
    for part in text.split_inclusive(']') {
        let (before, list) = part.split_at(part.rfind('[').unwrap_or(part.len()));
        let lines: Vec<&str> = list.lines().map(str::trim).collect();
        let is_soft_break = |[line, next]: &[&str; 2]| line.ends_with([',', '[']) || *next == "]";
        let is_wrapped = list.ends_with(']') && lines.array_windows().all(is_soft_break);
        joined += before;
        joined += &if is_wrapped { lines.join(" ") } else { list.to_owned() };
    }
    joined
}

/// Node.js prints the first hundred items of a list, and then `... 20 more items`.
pub fn is_abridged(lines: &[String]) -> bool {
    lines.iter().any(|line| line.contains("... ") && line.contains(" more item"))
}

fn after_prompts(mut line: &str) -> &str {
    while let Some((prompt, rest)) = line.split_once([':', '：', '?'])
        && has_any(prompt, &PROMPTS)
    {
        line = rest;
    }
    line
}

fn has_any(line: &str, phrases: &[&str]) -> bool {
    let line = line.to_lowercase();
    phrases.iter().any(|phrase| line.contains(phrase))
}

/// Whether it says that there is no answer. The "no" of "no of queens" and "solution no 2" means "number".
pub fn denies(line: &str) -> bool {
    if has_any(line, &PROMPTS) {
        return false;
    }
    let lower = line.to_lowercase();
    let words: Vec<&str> = lower.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let means_number = |next: &&str| *next == "of" || next.parse::<u64>().is_ok();
    let says_no = (0..words.len()).any(|index| words[index] == "no" && !words.get(index + 1).is_some_and(means_number));
    says_no || line.trim() == "-1" || has_any(line, &DENIALS)
}

/// `None` if it says neither.
pub fn yes_or_no(lines: &[String]) -> Option<bool> {
    if lines.iter().any(|line| denies(line) || line.trim() == "0") {
        return Some(false);
    }
    lines.iter().any(|line| has_any(line, &AFFIRMATIONS) || line.trim() == "1").then_some(true)
}

/// The whole numbers of a line. `2.0` is one, and `2.5` is not.
pub fn numbers_in(line: &str) -> Vec<i64> {
    let parts = line.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    let whole = |part: &str| match part.trim_matches('.').split_once('.') {
        Some((whole, fraction)) if fraction.chars().all(|digit| digit == '0') => whole.parse().ok(),
        _ => part.trim_matches('.').parse().ok(),
    };
    parts.filter_map(whole).collect()
}

/// The numbers that may be a result: not those of a prompt, a list or a time, nor the -1 that means none.
pub fn lone_numbers(lines: &[String]) -> Vec<i64> {
    const MOST_IN_A_SENTENCE: usize = 3;
    let sentences = lines.iter().filter(|line| !has_any(line, &ABOUT_TIME) && line.trim() != "-1");
    let is_lone = |line: &&String| {
        let most = if line.chars().any(char::is_alphabetic) { MOST_IN_A_SENTENCE } else { 1 };
        numbers_in(line).len() <= most
    };
    sentences.filter(is_lone).flat_map(|line| numbers_in(line)).collect()
}

/// Those of the lines that speak of the best value, if there are any.
pub fn best_numbers(lines: &[String]) -> Vec<i64> {
    let about_best: Vec<String> = lines.iter().filter(|line| has_any(line, &BEST)).cloned().collect();
    // Prompts such as "Item 1: " end no line, and so may stand before the sentence.
    let from_the_word_on: Vec<String> = about_best.iter().map(|line| from_first_of(line, &BEST)).collect();
    let mut readings = [&about_best[..], &from_the_word_on, lines].into_iter().map(lone_numbers);
    readings.find(|numbers| !numbers.is_empty()).unwrap_or_default()
}

fn from_first_of(line: &str, phrases: &[&str]) -> String {
    let line = line.to_lowercase();
    let start = phrases.iter().filter_map(|phrase| line.find(phrase)).min();
    line[start.unwrap_or(0)..].to_owned()
}

/// The numbers of a last sentence such as "Total solutions: 92". A sentence may also repeat the `input`.
pub fn stated_counts(lines: &[String], input: &[i64]) -> Vec<i64> {
    const LAST_LINES: usize = 2;
    let mut counts = Vec::new();
    for line in lines.iter().rev().take(LAST_LINES).filter(|line| has_any(line, &ANSWERS)) {
        if has_any(line, &TOTALS) {
            counts.extend(lone_numbers(std::slice::from_ref(line)));
        } else {
            counts.extend(count_found(line, input));
        }
    }
    counts
}

/// The 92 of "Found 92 solutions for n = 8" or of "92 solutions". A heading, or a line that holds an answer, has none.
fn count_found(line: &str, input: &[i64]) -> Option<i64> {
    let line = line.trim();
    let is_a_claim = has_any(line, &AFFIRMATIONS) || line.starts_with(|first: char| first.is_ascii_digit());
    let is_heading = line.rsplit_once([':', '：']).is_some_and(|(_, rest)| rest.trim().parse::<u64>().is_err());
    if !is_a_claim || is_heading || denies(line) {
        return None;
    }
    let mut numbers = lone_numbers(&[line.to_owned()]);
    numbers.retain(|number| !input.contains(number));
    if numbers.len() == 1 { numbers.pop() } else { None }
}
