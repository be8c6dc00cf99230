//! The lesson as a page of the manual, in each language. `UPDATE_DOCS=1 cargo test` rewrites the pages.

use super::card::TEXT_ROWS;
use super::script::{STOPS, Task, begins_chapter, chapter_title, instruction};
use crate::run::Kinds;
use crate::tui::screens::Panel;
use crate::tui::widgets::wrap;
use crate::words::tests::SPOKEN;
use crate::words::{SpokenLanguage, has_message, t};

/// The command that opens a stop, and the sentence that it shows there.
fn opening(index: usize, language: SpokenLanguage) -> String {
    let stop = &STOPS[index];
    let setup = stop.scene.setup().unwrap();
    let words = [&["tui-backtrack", stop.scene.problem], stop.scene.arguments, &setup.variant.options()].concat();
    let language =
        if language == SpokenLanguage::English { String::new() } else { format!(" --lang {}", language.tag()) };
    let mut run = setup.watch().unwrap();
    run.advance(stop.step, Kinds::NONE);
    assert_eq!(run.step(), stop.step, "{}", stop.id);
    let is_one_line = wrap(&run.sentence(), 74).len() == 1;
    let quotation = if is_one_line && !run.is_finished() { format!("\n\n> {}", run.sentence()) } else { String::new() };
    format!("```sh\n{} --step {}{language}\n```{quotation}", words.join(" "), stop.step)
}

fn page(language: SpokenLanguage) -> String {
    let gap = if language == SpokenLanguage::English { " " } else { "" };
    let mut blocks = vec![format!("# {}", t!("tour-page-title")), t!("tour-page-intro")];
    for (index, stop) in STOPS.iter().enumerate() {
        let before = &STOPS[index.saturating_sub(1)];
        if begins_chapter(index) {
            blocks.push(format!("## {}", chapter_title(index)));
        }
        // An exercise has commands of its own, and needs no player.
        let is_watched = !matches!(stop.task, Task::Practise | Task::Write);
        let is_new_run = begins_chapter(index) || before.scene != stop.scene;
        if is_watched && is_new_run {
            blocks.push(opening(index, language));
        }
        let mut sentences = Vec::new();
        if is_watched && (is_new_run || before.panel != stop.panel) {
            sentences.extend(match stop.panel {
                Panel::Code => Some(t!("tour-page-code")),
                Panel::Tree => Some(t!("tour-page-tree")),
                Panel::Answers => Some(t!("tour-page-answers")),
                _ => None,
            });
        }
        sentences.push(t!(&format!("tour-{}", stop.id)));
        sentences.extend(instruction(index, stop.step));
        blocks.push(sentences.join(gap));
        let more = format!("tour-page-after-{}", stop.id);
        blocks.extend(has_message(&more).then(|| t!(&more)));
    }
    blocks.join("\n\n") + "\n"
}

#[test]
fn the_manual_has_the_lesson_in_each_language() {
    for (language, name) in [(SpokenLanguage::English, "tour.md"), (SpokenLanguage::Chinese, "tour.zh-CN.md")] {
        SPOKEN.set(Some(language));
        let page = page(language);
        let path = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, &page).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page);
    }
}

#[test]
fn every_text_fits_its_room_at_80_columns() {
    for (language, stop) in
        SpokenLanguage::ALL.into_iter().flat_map(|language| STOPS.iter().map(move |stop| (language, stop)))
    {
        SPOKEN.set(Some(language));
        let text = t!(&format!("tour-{}", stop.id)).replace('`', "");
        assert!(wrap(&text, 76).len() <= TEXT_ROWS, "{}: {text}", stop.id);
    }
}
