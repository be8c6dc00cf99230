use serde_json::{Value as Json, json};

use super::draft::Draft;
use super::scoring::mark;
use crate::check::edits::{Edit, Splice};
use crate::check::exam::Symptom;
use crate::languages::idioms::Tier;

/// Writes `new` in place of the first `old`, and blames that.
fn replacing(text: &str, old: &str, new: &str) -> Edit {
    let start = text.find(old).unwrap();
    Edit {
        splices: vec![Splice { range: start..start + old.len(), text: new.into() }],
        extent: None,
        rule: "",
        tier: Tier::Common,
        mistake: "",
        blamed: start,
        related: None,
        subject: String::new(),
        remedy: String::new(),
        is_made_twice: false,
        parts: Vec::new(),
    }
}

fn edited<'a>(draft: &Draft<'a>, old: &str, new: &str) -> Option<Draft<'a>> {
    draft.then(&replacing(&draft.text, old, new))
}

#[test]
fn a_later_edit_points_into_the_users_text_and_can_be_kept_alone() {
    let text = "# 好\nif i > 0 and j < n: go(i)";
    let first = edited(&Draft::of(text, Vec::new()), "i > 0 and j < n", "i > start and j < n").unwrap();
    let both = edited(&first, "j < n", "j <= n").unwrap();
    assert_eq!(both.text, "# 好\nif i > start and j <= n: go(i)");
    assert_eq!(both.edits[1].blamed, text.find('j').unwrap());
    assert_eq!(both.without(0).text, "# 好\nif i > 0 and j <= n: go(i)");
}

#[test]
fn what_an_edit_wrote_is_not_edited_again() {
    let first = edited(&Draft::of("go(0)", Vec::new()), "0", "i + 1 + k").unwrap();
    assert!(edited(&first, "1", "2").is_none());
}

#[test]
fn an_edit_may_replace_a_stretch_that_holds_an_earlier_one() {
    let text = "go(a, b, c); end(0)";
    let inner = edited(&Draft::of(text, Vec::new()), "b", "b + 1").unwrap();
    let outer = edited(&inner, "a, b + 1, c", "x").unwrap();
    let third = edited(&outer, "0", "1").unwrap();
    assert_eq!(third.text, "go(x); end(1)");
    assert_eq!(third.without(1).text, "go(a, b + 1, c); end(1)");
    assert_eq!(outer.and(&replacing(text, "0", "1")).unwrap().text, third.text);
    assert!(outer.and(&replacing(text, "c", "d")).is_none());
}

#[test]
fn two_insertions_at_one_place_keep_their_order() {
    let first = edited(&Draft::of("a;", Vec::new()), "a;", "a;b;").unwrap();
    assert_eq!(edited(&first, "a;", "a;c;").unwrap().text, "a;c;b;");
    assert_eq!(edited(&first, "b;", "b;c;").unwrap().text, "a;b;c;");
}

#[test]
fn edits_that_are_tried_together_can_be_taken_back_one_by_one() {
    let text = "if i > 0: go(i)";
    let pair = Edit::together(vec![replacing(text, "0", "start"), replacing(text, "go(i)", "go(i + 1)")]).unwrap();
    let both = Draft::of(text, Vec::new()).then(&pair).unwrap();
    assert_eq!(both.text, "if i > start: go(i + 1)");
    assert_eq!(both.without(0).text, "if i > 0: go(i + 1)");
    assert!(Edit::together(vec![replacing(text, "0", "1"), replacing(text, "i > 0", "i")]).is_none());
}

#[test]
fn a_nearer_result_gets_a_better_mark() {
    let sentences =
        |extra: &str| Symptom::Answers { missing: vec![json!("a b")], extra: vec![json!(extra)], repeated: vec![] };
    assert!(mark(&json!(["a b"]), Some(&sentences("a b "))) > mark(&json!(["a b"]), Some(&sentences("a"))));

    let of_result = |expected: &Json, got| mark(expected, Some(&Symptom::Result { expected: expected.clone(), got }));
    let grid = json!([[1, 2], [2, 1]]);
    assert!(of_result(&grid, json!([[1, 2], [2, 0]])) > of_result(&grid, json!([[1, 2], [0, 0]])));
    let lines = json!("1 2\n2 1\n");
    assert!(of_result(&lines, json!("2 1\n")) > of_result(&lines, json!("2 2\n")));
    assert!(of_result(&json!("92\n"), json!("90\n")) > of_result(&json!("92\n"), json!("9\n")));
}
