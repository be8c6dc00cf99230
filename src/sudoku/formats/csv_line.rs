//! One line of a CSV file, as its fields.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use csv::{Reader, ReaderBuilder, StringRecord};

/// What parts the fields in the files that spreadsheets write.
pub const DELIMITERS: [u8; 3] = [b'\t', b',', b';'];
/// Room for a row of the largest grid, and its labels.
const USUAL_FIELDS: usize = 18;

thread_local! {
    /// One for each delimiter. Building a reader takes longer than reading a whole grid with it.
    static READERS: RefCell<BTreeMap<u8, Reader<VecDeque<u8>>>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn fields(line: &str, delimiter: u8) -> StringRecord {
    READERS.with_borrow_mut(|readers| {
        let new_reader =
            || ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(VecDeque::new());
        let reader = readers.entry(delimiter).or_insert_with(new_reader);
        reader.get_mut().extend(line.as_bytes());
        reader.get_mut().push_back(b'\n');
        let mut record = StringRecord::with_capacity(line.len(), USUAL_FIELDS);
        let is_read = matches!(reader.read_record(&mut record), Ok(true));
        // An empty line, or a quote that is never closed, has run the reader to the end of its input.
        if !is_read || record.as_slice().ends_with('\n') {
            readers.remove(&delimiter);
        }
        record
    })
}
