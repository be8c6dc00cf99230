//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};
use crate::words::{excerpt, t};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "restoreIpAddresses", params: &[("s", Type::TEXT)], returns: Type::TEXTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Text(digits)] if constraints::text(digits, 20, '0'..='9')),
    edge_cases: &[
        "1",
        "111",
        "0000",
        "1111",
        "00000",
        "101023",
        "010010",
        "255111",
        "111255",
        "256111",
        "111256",
        "25525511135",
        "255255255255",
        "255255255256",
        "1111111111111",
        "99999999999999999999",
    ],
    random: |picker, size| {
        let parts =
            ["0", "1", "9", "00", "01", "10", "25", "99", "012", "100", "199", "249", "255", "256", "260", "300"];
        let text = match picker.one_in(2) {
            true => picker.text(size + 3, "001122553456789"),
            false => (0..4).map(|_| picker.one_of(&parts[..2 * size])).collect(),
        };
        vec![Value::Text(text)]
    },
    broken_rule,
    corners: &["00000000000000000000", "42949672971", "4294967297111", "111111111111", "100100100100", "1921680312"],
    large: Some(|picker| {
        let length = 9 + picker.below(4);
        vec![Value::Text(picker.text(length, "01111222345678"))]
    }),
    literals: || vec![json!(255), json!(4), json!(3), json!(".")],
    sweep,
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Text(digits)] = input else { return None };
    let address = answer.as_str()?;
    let parts: Vec<&str> = address.split('.').collect();
    let of_part = |part: &&str| match part.parse::<u64>() {
        _ if part.is_empty() => Some(t!("rule-empty-piece")),
        _ if part.len() > 1 && part.starts_with('0') => Some(t!("rule-leading-zero", part = excerpt(part))),
        Ok(256..) => Some(t!("rule-over-255", part = excerpt(part))),
        _ => None,
    };
    (parts.iter().find_map(of_part))
        .or_else(|| (parts.len() != 4).then(|| t!("rule-four-parts", parts = parts.len())))
        .or_else(|| rules::spells(&parts, digits))
}

/// Each part that is nearly right or nearly wrong, in each of the four places.
fn sweep() -> Vec<Vec<Value>> {
    let parts =
        ["0", "00", "09", "010", "99", "100", "199", "200", "206", "249", "250", "255", "256", "259", "260", "300"];
    let placed = |place: usize| parts.map(|part| format!("{}{part}{}", "192".repeat(place), "168".repeat(3 - place)));
    sweeps::as_inputs((0..4).flat_map(placed).collect())
}
