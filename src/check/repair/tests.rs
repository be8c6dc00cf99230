use super::draft::Draft;
use crate::check::edits::{Edit, Splice};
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
fn two_insertions_at_one_place_keep_their_order() {
    let first = edited(&Draft::of("a;", Vec::new()), "a;", "a;b;").unwrap();
    assert_eq!(edited(&first, "a;", "a;c;").unwrap().text, "a;c;b;");
    assert_eq!(edited(&first, "b;", "b;c;").unwrap().text, "a;b;c;");
}
