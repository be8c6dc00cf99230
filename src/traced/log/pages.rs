//! The pages of a log, in a file that has no name and so goes when we do. Those used lately stay in memory.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::Arc;

const MOST_IN_MEMORY: usize = 32;

#[derive(Default)]
pub struct Pages {
    file: Option<File>,
    places: Vec<Range<u64>>,
    /// The newest first.
    recent: VecDeque<(usize, Arc<[u8]>)>,
}

impl Pages {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn push(&mut self, page: &[u8]) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(tempfile::tempfile()?),
        };
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(page)?;
        self.places.push(start..start + page.len() as u64);
        Ok(())
    }

    pub fn get(&mut self, number: usize) -> io::Result<Option<Arc<[u8]>>> {
        if let Some((_, page)) = self.recent.iter().find(|(kept, _)| *kept == number) {
            return Ok(Some(page.clone()));
        }
        let Some(place) = self.places.get(number) else { return Ok(None) };
        let Some(file) = &mut self.file else { return Ok(None) };
        let mut bytes = vec![0; (place.end - place.start) as usize];
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut bytes)?;
        let page: Arc<[u8]> = bytes.into();
        self.recent.truncate(MOST_IN_MEMORY - 1);
        self.recent.push_front((number, page.clone()));
        Ok(Some(page))
    }
}
