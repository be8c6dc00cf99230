use std::fs;

use quick_xml::Reader;
use quick_xml::events::Event;
use unicode_width::UnicodeWidthStr;

use super::looks::Look;
use super::nodes::SketchNode;
use super::sketch::Sketch;
use super::text::{Heading, fitted};
use super::*;
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::problems::CATALOG;
use crate::search::{Counts, Kinds};
use crate::watching::Subject;
use crate::words::Refusal;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

fn setup(name: &str, arguments: &[&str]) -> Setup {
    let spec = CATALOG.iter().find(|spec| spec.name == name).unwrap();
    Setup {
        input: Arguments::from_arguments(spec, arguments).unwrap(),
        ..Setup::example(spec, Variant::default()).unwrap()
    }
}

fn counts(setup: &Setup, step: u64) -> Counts {
    let mut run = setup.start().unwrap();
    run.advance(step, Kinds::NONE);
    run.walk.counts
}

fn count(sketch: &Sketch, look: Look) -> u64 {
    sketch.nodes.iter().filter(|node| node.look == look).count() as u64
}

/// The tree on one line, with the current path in angle brackets.
fn outline(sketch: &Sketch, index: usize) -> String {
    let node = &sketch.nodes[index];
    let label = [node.edge.clone().unwrap_or_else(|| node.label.clone())]
        .into_iter()
        .chain(node.totals())
        .collect::<Vec<_>>()
        .join(":");
    let label = match node.look.glyph() {
        Some(glyph) if node.hidden.is_none() => format!("{glyph}{label}"),
        _ => label,
    };
    let label = if node.on_path { format!("<{label}>") } else { label };
    let children: Vec<_> = node.children.iter().map(|&child| outline(sketch, child)).collect();
    if children.is_empty() { label } else { format!("{label}({})", children.join(" ")) }
}

/// What an XML reader finds in the `text` elements.
fn texts(svg: &str) -> Vec<String> {
    let mut reader = Reader::from_str(svg);
    let mut texts = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name() == quick_xml::events::BytesStart::new("text").name() => {
                let span = reader.read_to_end(tag.name()).unwrap();
                texts.push(quick_xml::escape::unescape(&svg[span.start as usize..span.end as usize]).unwrap().into());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

fn sketch_of(setup: &Setup, step: Option<u64>, nodes: Option<usize>) -> Sketch {
    sketch_within(setup, Extent { step, nodes, ..Extent::default() })
}

fn sketch_within(setup: &Setup, extent: Extent) -> Sketch {
    let subject = Subject::Problem(setup.clone());
    let mut timeline = extent.reach(&subject, &mut |_| true).unwrap();
    Sketch::of(&subject, &mut timeline, Figure::Svg, extent, &mut |_| true).unwrap()
}

fn export_to(path: std::path::PathBuf, setup: &Setup, extent: Extent) -> Result<Option<String>, Refusal> {
    let destination = Destination::check(path, false)?;
    export(&Subject::Problem(setup.clone()), &destination, extent, &mut |_| true, |_| unreachable!())
}

#[test]
fn four_queens_are_drawn_whole_and_at_a_step() {
    let queens = setup("queens", &["4"]);
    let whole = sketch_of(&queens, None, None);
    assert_eq!([Look::Solution, Look::DeadEnd, Look::Rejected].map(|look| count(&whole, look)), [2, 8, 44]);
    assert_eq!(
        (whole.nodes.len(), &whole.heading.caption[..]),
        (61, "The whole search: 112 steps, 17 calls, 2 answers, 44 rejected.")
    );
    assert_eq!(
        outline(&sketch_of(&queens, Some(44), None), 0),
        "<start>(↩0(✗0 ✗1 ↩2(✗0 ✗1 ✗2 ✗3) ↩3(✗0 ↩1(✗0 ✗1 ✗2 ✗3) ✗2 ✗3)) <1>(✗0 ✗1 ✗2 <3>(<0>(✗0 ✗1 <★2> ○3) ○1 ○2 ○3)) ○2 ○3)"
    );
}

#[test]
fn every_figure_keeps_its_size_and_accounts_for_every_answer() {
    for spec in CATALOG {
        let sound = Setup::example(spec, Variant::default()).unwrap();
        let bugs = spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
        let faulty = bugs.map(|variant| Setup::example(spec, variant).unwrap());
        for setup in sound.sound_variants().into_iter().map(|variant| sound.with(variant)).chain(faulty) {
            let last = counts(&setup, 50_000).steps;
            for (step, most) in [0, 1, 2, last / 3, last / 2, last - 1, last]
                .into_iter()
                .flat_map(|step| [20, 33, 100].map(|most| (step, most)))
            {
                let sketch = sketch_of(&setup, Some(step), Some(most));
                let counts = counts(&setup, step);
                let case =
                    format!("{} {} at {step} in {most}: {}", spec.name, sketch.heading.detail, outline(&sketch, 0));
                let hidden: u64 = sketch.nodes.iter().filter_map(|node| node.hidden).map(|hidden| hidden.answers).sum();
                assert!(sketch.nodes.len() <= most, "{case}");
                assert_eq!(
                    count(&sketch, Look::Solution) + count(&sketch, Look::Beaten) + hidden,
                    counts.solutions,
                    "{case}"
                );
                if !sketch.heading.caption.contains("Folded") {
                    let refused =
                        [Look::Rejected, Look::Bounded, Look::Duplicate, Look::Cut].map(|look| count(&sketch, look));
                    let placed = sketch.nodes[1..].iter().filter(|node| !node.look.is_bare()).count() as u64;
                    assert_eq!((refused.iter().sum(), placed), (counts.rejections, counts.placements), "{case}");
                }
                let end_of_path = sketch.nodes.iter().rfind(|node| node.on_path);
                assert!(end_of_path.is_none_or(|node| node.hidden.is_none()), "{case}");
                assert!(step < last || counts.solutions == 0 || count(&sketch, Look::Solution) > 0, "{case}");
            }
        }
    }
}

#[test]
fn a_folded_subtree_shows_the_steps_that_it_took() {
    let sketch = sketch_of(&setup("queens", &["4"]), None, Some(20));
    assert_eq!(outline(&sketch, 0), "start(↩0(✗0 ✗1 2:…8 3:…15) 1(✗0 ✗1 ✗2 3(0(✗0…1 ★2 ✗3) ✗1…3)) 2:…26:★×1 3:…29)");
    assert_eq!(
        sketch.heading.caption,
        "The whole search: 112 steps, 17 calls, 2 answers, 44 rejected. Folded to 18 nodes (limit 20)."
    );
}

#[test]
fn duplicates_cuts_and_answers_at_inner_nodes_have_their_own_looks() {
    let whole = |name, arguments| outline(&sketch_of(&setup(name, arguments), None, None), 0);
    assert_eq!(whole("combination-sum-2", &["[1,1,3,4]", "2"]), "start(1(★1 ✂3 -4) =1 ✂3 -4)");
    assert_eq!(whole("subsets", &["[1,2]"]), "★[](★1(★2) ★2)");
    let pieces = sketch_of(&setup("palindromes", &["上海自来水"]), Some(1), None);
    assert_eq!(outline(&pieces, 0), "<start>(○5 choices)");
}

#[test]
fn long_labels_lower_the_usual_limit_but_not_one_that_was_asked_for() {
    let subsets = setup("subsets", &["[101,102,103,104,105,106,107,108,109]"]);
    let [usual, asked] = [None, Some(100)].map(|nodes| sketch_of(&subsets, None, nodes));
    assert!(usual.nodes.len() <= 60 && !usual.heading.caption.contains("limit 100"), "{}", usual.heading.caption);
    assert!(asked.nodes.len() > 80 && asked.heading.caption.contains("limit 100"), "{}", asked.heading.caption);
}

#[test]
fn a_long_path_loses_its_middle_and_keeps_its_answer() {
    let sketch = sketch_of(&setup("sudoku", &[include_str!("../../puzzles/newspaper.txt")]), None, Some(100));
    let path: Vec<_> = sketch.nodes.iter().filter(|node| node.fruitful).collect();
    let skipped: Vec<_> = path.iter().filter(|node| node.look == Look::Skipped).map(|node| &node.label[..]).collect();
    // 51 cells are empty.
    assert_eq!((path.len() - 2, skipped), (11, vec!["40 levels"]));
    assert_eq!((&path[1].label[..], &path[12].label[..], path[12].look), ("r1c3=4", "r9c7=1", Look::Solution));
}

#[test]
fn a_run_that_would_not_finish_is_stopped_and_says_so() {
    let svg = figure::tree(&Subject::Problem(setup("queens", &["40"])), Figure::Svg, Extent::default(), &mut |_| true)
        .unwrap();
    assert!(svg.warning.unwrap().contains("cut short at step 20,000,000"));
    assert!(texts(&svg.text).iter().any(|text| text.starts_with("Stopped unfinished at step 20,000,000: ")));
}

#[test]
fn the_heading_names_the_input_and_the_variant_in_either_language() {
    let queens = setup("queens", &["4"]);
    let queens = Setup { limit: Some(1), ..queens.with(Variant { bug: Some("no-undo"), ..Variant::default() }) };
    for (language, words) in [(SpokenLanguage::English, "current path"), (SpokenLanguage::Chinese, "当前路径")] {
        SPOKEN.set(Some(language));
        for figure in [Figure::Svg, Figure::Dot] {
            let text = figure::tree(
                &Subject::Problem(queens.clone()),
                figure,
                Extent { step: Some(5), ..Extent::default() },
                &mut |_| true,
            )
            .unwrap()
            .text;
            assert!(text.contains("n = 4 --bug no-undo --limit 1") && text.contains(words), "{text}");
        }
    }
}

#[test]
fn text_is_fitted_by_its_width_and_shows_its_control_characters() {
    assert_eq!(fitted("回溯递归剪枝", 9), "回溯…剪枝");
    assert_eq!(fitted("a\u{1b}\n\u{ffff}", 25), r"a\u{1b}\n\u{ffff}");
    assert_eq!(fitted(&"1234567890".repeat(100), 25).width(), 25);
    assert!(fitted(&format!("a{}", "\u{301}".repeat(999)), 25).len() < 10);
}

#[test]
fn users_text_stays_text_in_every_format() {
    const TEXT: &str = r#"<&>"\n`#1;%%"#;
    let node = |children| SketchNode {
        look: Look::Call,
        label: TEXT.into(),
        left: None,
        queens: None,
        turn: fold::ROOT,
        edge: Some(TEXT.into()),
        why: None,
        tooltip: Some(TEXT.into()),
        hidden: None,
        on_path: false,
        fruitful: false,
        children,
    };
    let nodes = vec![SketchNode { edge: None, ..node(vec![1]) }, node(vec![])];
    let sketch = Sketch {
        heading: Heading { title: "T".into(), detail: TEXT.into(), caption: "C".into() },
        nodes,
        way: Vec::new(),
    };
    let svg = svg::tree::lines(&sketch);
    let dot = dot::lines(&sketch);
    let mermaid = mermaid::lines(&sketch);
    assert_eq!(texts(&svg.concat()).iter().filter(|text| text.contains(TEXT)).count(), 4);
    assert!(!svg.concat().contains("<&"));
    assert_eq!(dot.concat().matches(r#"<&amp;>\"\\n`#1;%%"#).count(), 4);
    assert_eq!(mermaid.concat().matches("#60;#38;#62;#34;#92;n#96;#35;1#59;#37;#37;").count(), 4);
}

#[test]
fn a_chart_that_mermaid_would_refuse_is_written_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let queens = setup("queens", &["8"]);
    let warning = |name, nodes| {
        let extent = Extent { nodes: Some(nodes), ..Extent::default() };
        export_to(folder.path().join(name), &queens, extent).unwrap()
    };
    assert_eq!([warning("q.mmd", 500), warning("q.dot", 520)], [None, None]);
    assert!(warning("q.mmd", 520).unwrap().contains("Mermaid draws at most 500"));
    assert!(mermaid::warning(&"x".repeat(50_001)).unwrap().contains("50,001 characters"));
}

#[test]
fn a_small_tree_of_queens_has_a_board_in_each_call_with_or_without_its_rejections() {
    let sketch = |n, no_rejections| {
        let extent = Extent { no_rejections, ..Extent::default() };
        sketch_within(&setup("queens", &[n]), extent)
    };
    let queens = |node: &SketchNode| Some(node.queens.as_ref()?.concat().into_iter().filter(|&is| is).count());
    let whole = sketch("4", false);
    let bare = sketch("4", true);
    let by_level = [0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4];
    assert_eq!(whole.nodes.iter().filter_map(queens).collect::<Vec<_>>(), by_level);
    assert_eq!(bare.nodes.iter().map(queens).collect::<Vec<_>>(), by_level.map(Some));
    assert!(sketch_of(&setup("queens", &["8"]), Some(900), None).nodes.iter().all(|node| node.queens.is_none()));
}

#[test]
fn a_node_has_its_choice_its_path_and_what_is_left() {
    let sketch = sketch_of(&setup("permutations", &["[1,2,3]"]), None, None);
    let node = sketch.nodes.iter().find(|node| node.label == "2,1").unwrap();
    assert_eq!((node.edge.as_deref(), node.left.as_deref()), (Some("1"), Some("{3}")));
}

#[test]
fn every_board_is_well_formed_and_keeps_its_text() {
    let board = |setup: Setup, step| {
        let extent = Extent { step: Some(step), board: true, ..Extent::default() };
        texts(&figure::board(&Subject::Problem(setup), extent, &mut |_| true).unwrap().text)
    };
    for spec in CATALOG {
        let texts = board(Setup::example(spec, Variant::default()).unwrap(), 5);
        assert!(texts.iter().any(|text| text.starts_with("Step 5. ")) && texts.len() > 4, "{}: {texts:?}", spec.name);
    }
    let texts = board(setup("palindromes", &["<&>"]), 0);
    assert!(["<", "&", ">"].iter().all(|letter| texts.iter().any(|text| text == letter)), "{texts:?}");
}

#[test]
fn a_file_is_written_by_its_extension_or_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let queens = setup("queens", &["4"]);
    let path = |name: &str| folder.path().join(name);
    let kinds = [("a.SVG", "<svg"), ("a.dot", "digraph"), ("a.mmd", "flowchart"), ("a.py", "def "), ("a.cpp", "main(")];
    for (name, sign) in kinds {
        export_to(path(name), &setup("subsets", &["[1]"]), Extent::default()).unwrap();
        let old = fs::read_to_string(path(name)).unwrap();
        export_to(path(name), &queens, Extent::default()).unwrap();
        let new = fs::read_to_string(path(name)).unwrap();
        assert!(new.contains(sign) && new != old, "{name}");
    }
    let refusal = |name| export_to(path(name), &queens, Extent::default()).unwrap_err().0;
    assert!(refusal("a.png").contains("a.png: its name must end in one of .svg .dot .mmd .py .cpp .cast .html"));
    assert!(refusal("nowhere/a.svg").ends_with("a.svg: there is no such folder"));
    assert!(fs::read_to_string(path("a.dot")).unwrap().starts_with("digraph"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), kinds.len());
}

#[test]
fn eight_queens_shows_its_eight_branches_over_the_way_to_the_first_answer() {
    let sketch = sketch_of(&setup("queens", &["8"]), None, None);
    let answers: Vec<_> = sketch.nodes.iter().filter_map(|node| Some(node.hidden?.answers)).collect();
    assert_eq!(answers, [4, 8, 16, 18, 18, 16, 8, 4]);
    assert!(sketch.nodes.iter().all(|node| node.queens.is_some()));
    let queens = |board: &pictures::Snapshot| board.squares.cells.iter().filter(|it| it.has_standing_queen()).count();
    assert_eq!(sketch.way.iter().map(queens).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_knapsack_shows_each_bound_and_which_answer_is_the_best() {
    let sketch = sketch_of(&setup("knapsack", &["3,4,5,2", "4,5,8,3", "9"]), None, None);
    let said = |look| -> Vec<_> {
        sketch.nodes.iter().filter(|node| node.look == look).map(|node| node.lines().join(" ")).collect()
    };
    assert_eq!([said(Look::Solution), said(Look::Beaten)], [["★ w9 v13"], ["☆ w9 v12"]]);
    assert_eq!(said(Look::Rejected), ["✗ w12 > 9", "✗ w10 > 9", "✗ w11 > 9"]);
    assert_eq!(said(Look::Bounded), ["⊘ 11 ≤ 13", "⊘ 7 ≤ 12", "⊘ 8 ≤ 13", "⊘ 9 ≤ 12", "⊘ 12 ≤ 12"]);
}

#[test]
fn a_solved_sudoku_is_headed_by_its_givens_and_its_answer() {
    let sudoku = Subject::Problem(setup("sudoku", &[include_str!("../../puzzles/newspaper.txt")]));
    let svg = figure::board(&sudoku, Extent { board: true, ..Extent::default() }, &mut |_| true).unwrap().text;
    assert!(svg.contains("Sudoku · 9×9, 30 givens") && svg.contains("Solved at step 50,176."), "{svg:.400}");
}
