//! Reading `--cases`: a folder of inputs and outputs, or leetgo's `testcases.txt`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::files;
use crate::languages::with_plain_line_ends;
use crate::words::{Refusal, refusal};

const MOST_CASES: usize = 10_000;
const MOST_MEBIBYTES: usize = 16;
/// Kattis keeps wrong outputs in its other subfolders.
const SUBFOLDERS: [&str; 2] = ["sample", "secret"];
const OUTPUT_ENDINGS: [&str; 2] = ["ans", "out"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseFile {
    /// Where it stands, for a message: a path, or a path and a line.
    pub name: String,
    pub input: String,
    pub output: Option<String>,
}

pub fn read(path: &Path) -> Result<Vec<CaseFile>, Refusal> {
    let cases = if path.is_dir() { read_folder(path)? } else { read_list(path, &read_text(path)?)? };
    if cases.is_empty() {
        return Err(files::in_file(path, refusal!("cases-none")));
    }
    if cases.len() > MOST_CASES {
        return Err(too_many(path));
    }
    Ok(cases)
}

fn too_many(path: &Path) -> Refusal {
    files::in_file(path, refusal!("cases-too-many", most = MOST_CASES))
}

fn read_folder(folder: &Path) -> Result<Vec<CaseFile>, Refusal> {
    let mut paths = files::list(folder, 1)?;
    for name in SUBFOLDERS {
        if folder.join(name).is_dir() {
            paths.extend(files::list(&folder.join(name), usize::MAX)?);
        }
    }
    // Windows does not tell `1.IN` from `1.in`, so people have both.
    let by_name: HashMap<(PathBuf, String), &PathBuf> =
        paths.iter().map(|path| ((path.with_extension(""), ending(path)), path)).collect();
    let inputs: Vec<&PathBuf> = paths.iter().filter(|path| ending(path) == "in").collect();
    if inputs.len() > MOST_CASES {
        return Err(too_many(folder));
    }
    let mut cases = Vec::new();
    for input in inputs {
        let stem = input.with_extension("");
        let output = OUTPUT_ENDINGS.iter().find_map(|&ending| by_name.get(&(stem.clone(), ending.into())));
        let output = output.map(|path| read_text(path)).transpose()?;
        cases.push(CaseFile { name: input.display().to_string(), input: read_text(input)?, output });
    }
    Ok(cases)
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Each case is a line `input:`, an argument to a line, a line `output:`, and the result.
pub(super) fn read_list(path: &Path, text: &str) -> Result<Vec<CaseFile>, Refusal> {
    let mut cases: Vec<CaseFile> = Vec::new();
    for (number, line) in (1usize..).zip(text.lines()) {
        let name = format!("{}:{number}", path.display());
        let line = line.trim();
        let (heading, rest) = line.split_once([':', '：']).unwrap_or_default();
        let heading = heading.trim().to_lowercase();
        match (heading.as_str(), cases.last_mut()) {
            _ if line.is_empty() => {}
            ("input", _) => cases.push(CaseFile { name, input: rest.trim().into(), output: None }),
            ("output", Some(case)) if case.output.is_none() => case.output = Some(rest.trim().into()),
            ("output", _) | (_, None) => return Err(refusal!("cases-no-heading", place = name)),
            (_, Some(case)) => {
                let part = case.output.as_mut().unwrap_or(&mut case.input);
                *part += "\n";
                *part += line;
            }
        }
    }
    for case in &mut cases {
        // leetgo leaves the output empty until a case has been run.
        case.output.take_if(|output| output.trim().is_empty());
    }
    Ok(cases)
}

fn read_text(path: &Path) -> Result<String, Refusal> {
    let text = files::read_text(path, MOST_MEBIBYTES << 20).map_err(|cause| files::in_file(path, cause))?;
    let text = text.ok_or_else(|| files::in_file(path, refusal!("cases-too-large", most = MOST_MEBIBYTES)))?;
    if text.contains('\0') {
        return Err(files::in_file(path, refusal!("cases-not-text")));
    }
    Ok(with_plain_line_ends(&text))
}
