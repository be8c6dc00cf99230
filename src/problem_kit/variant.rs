//! One of the ways in which a problem can be searched.

/// A way to search. The default is the textbook's: the first strategy, every rule, no bug.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// `None` is the problem's first.
    pub strategy: Option<&'static str>,
    pub without: Vec<&'static str>,
    pub bug: Option<&'static str>,
}

impl Variant {
    pub fn uses(&self, rule: &str) -> bool {
        !self.without.contains(&rule)
    }

    pub fn has(&self, bug: &str) -> bool {
        self.bug == Some(bug)
    }

    /// It records the path and no copy of it, so every answer recorded so far changes as the path does.
    pub fn saves_the_path_itself(&self) -> bool {
        self.has("no-copy")
    }

    /// The options that ask for it on the command line.
    pub fn options(&self) -> Vec<&'static str> {
        let mut options = Vec::new();
        if let Some(strategy) = self.strategy {
            options.extend(["--strategy", strategy]);
        }
        for rule in &self.without {
            options.extend(["--without", rule]);
        }
        if let Some(bug) = self.bug {
            options.extend(["--bug", bug]);
        }
        options
    }
}
