//! One change to a solution's text, and what it says of the code that it changes.

use std::ops::Range;

use crate::languages::idioms::Tier;
use crate::languages::tree::Node;

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the order of the text. They do not overlap.
    pub splices: Vec<Splice>,
    /// If the splices only compile together, as when they move a declaration, the block that they affect.
    pub extent: Option<Range<usize>>,
    /// The name of the rule that proposed it.
    pub rule: &'static str,
    pub tier: Tier,
    /// The kind of mistake that it mends.
    pub mistake: &'static str,
    /// A byte of the line that is at fault if this edit helps.
    pub blamed: usize,
    /// A byte of a second line that the explanation names.
    pub related: Option<usize>,
    /// The code that is wrong, or the variable that it is about.
    pub subject: String,
    /// The code that is missing, or that should stand there.
    pub remedy: String,
    /// Whether each splice mends the same slip.
    pub is_made_twice: bool,
    /// If it only stands for several edits that are tried at once, those.
    pub parts: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn of(node: Node, text: impl ToString) -> Self {
        Self { range: node.range(), text: text.to_string() }
    }

    pub fn at(place: usize, text: impl ToString) -> Self {
        Self { range: place..place, text: text.to_string() }
    }
}

impl Edit {
    /// One edit that makes all of these. `None` if there are none, or two of them clash.
    pub fn together(parts: Vec<Self>) -> Option<Self> {
        let mut splices: Vec<Splice> = parts.iter().flat_map(|part| part.splices.clone()).collect();
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let mut extent = None;
        for block in parts.iter().filter_map(|part| part.extent.clone()) {
            let so_far = extent.unwrap_or(splices.first()?.range.start..splices.last()?.range.end);
            extent = Some(so_far.start.min(block.start)..so_far.end.max(block.end));
        }
        let first = parts.first()?.clone();
        let whole = Self { splices, extent, parts, ..first };
        if whole.has_overlap() { None } else { Some(whole) }
    }

    /// Whether both mend one mistake, perhaps in two ways.
    pub fn mends_the_same_as(&self, other: &Self) -> bool {
        self.rule == other.rule && self.subject == other.subject && self.blamed == other.blamed
    }

    pub fn apply(&self, text: &str) -> String {
        spliced(&self.splices, text, 0..text.len())
    }

    pub fn has_overlap(&self) -> bool {
        self.splices.windows(2).any(|pair| pair[0].range.end > pair[1].range.start)
    }

    pub fn about(&mut self, subject: impl ToString) -> &mut Self {
        self.subject = subject.to_string();
        self
    }

    pub fn needing(&mut self, remedy: impl ToString) -> &mut Self {
        self.remedy = remedy.to_string();
        self
    }

    pub fn because_of(&mut self, node: Node) -> &mut Self {
        self.related = Some(node.start());
        self
    }

    pub fn affecting(&mut self, block: Option<Node>) -> &mut Self {
        self.extent = block.map(Node::range);
        self
    }

    /// Blames the last line of a statement, after which something is missing.
    pub fn at_end_of(&mut self, statement: Node) -> &mut Self {
        self.blamed = statement.end() - 1;
        self
    }

    pub fn less_likely_if(&mut self, is_doubtful: bool) -> &mut Self {
        if is_doubtful {
            self.tier = self.tier.less_likely();
        }
        self
    }
}

/// That part of the text, with the splices that lie in it.
pub fn spliced(splices: &[Splice], text: &str, part: Range<usize>) -> String {
    let mut result = String::new();
    let mut done = part.start;
    for splice in splices {
        if done <= splice.range.start && splice.range.end <= part.end {
            result += &text[done..splice.range.start];
            result += &splice.text;
            done = splice.range.end;
        }
    }
    result + &text[done..part.end]
}
