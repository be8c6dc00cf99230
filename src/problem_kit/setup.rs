//! Everything that decides a run: the problem, its input, and the way it is searched.

use super::{Arguments, BuiltIn, Spec, Value, Variant};
use crate::sudoku::Grid;
use crate::words::{Refusal, excerpt, refusal};

impl Variant {
    /// Checks names that a user gave against what the problem has.
    pub fn named(spec: &Spec, strategy: Option<&str>, without: &[String], bug: Option<&str>) -> Result<Self, Refusal> {
        let pick = |option: &str, known: &[&'static str], name: &str| {
            known.iter().copied().find(|&known| known == name).ok_or_else(|| match known {
                [] => refusal!("variant-none", problem = spec.name, option = option, name = excerpt(name)),
                _ => refusal!(
                    "variant-unknown",
                    problem = spec.name,
                    option = option,
                    name = excerpt(name),
                    known = known.join(", ")
                ),
            })
        };
        let strategy = strategy.map(|name| pick("--strategy", spec.strategies, name)).transpose()?;
        let strategy = strategy.filter(|name| Some(name) != spec.strategies.first());
        let named: Vec<_> = without.iter().map(|name| pick("--without", spec.rules, name)).collect::<Result<_, _>>()?;
        let without = spec.rules.iter().copied().filter(|rule| named.contains(rule)).collect();
        let bugs: Vec<_> = spec.bugs.iter().map(|bug| bug.name).collect();
        let bug = bug.map(|name| pick("--bug", &bugs, name)).transpose()?;
        if let (Some(_), Some(bug)) = (strategy, bug) {
            return Err(refusal!("variant-bug-needs-default", bug = bug, strategy = spec.strategies[0]));
        }
        Ok(Self { strategy, without, bug })
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub spec: &'static Spec,
    pub input: Arguments,
    pub variant: Variant,
    /// How many answers to stop at.
    pub limit: Option<u64>,
}

impl Setup {
    /// The standard example: the one that shows the harm, if the variant has a bug.
    pub fn example(spec: &'static Spec, variant: Variant) -> Result<Self, Refusal> {
        let example = spec.bugs.iter().find(|bug| variant.has(bug.name)).map_or(spec.example, |bug| bug.example);
        Ok(Self { spec, input: Arguments::from_arguments(spec, example)?, variant, limit: spec.usual_limit() })
    }

    /// A sudoku, searched in the usual way.
    pub fn of_puzzle(spec: &'static Spec, grid: Grid) -> Self {
        let input = Arguments(vec![Value::Puzzle(Box::new(grid))]);
        Self { spec, input, variant: Variant::default(), limit: spec.usual_limit() }
    }

    /// A sudoku that a player has begun. The givens follow the one argument, only to be told from the player's digits.
    pub fn of_position(spec: &'static Spec, position: Grid, givens: Grid) -> Self {
        let mut setup = Self::of_puzzle(spec, position);
        setup.input.0.push(Value::Puzzle(Box::new(givens)));
        setup
    }

    /// The grid that the search starts from, if this is a sudoku.
    pub fn puzzle(&self) -> Option<&Grid> {
        if let [Value::Puzzle(grid), ..] = &self.input.0[..] { Some(grid) } else { None }
    }

    /// That grid without a player's digits.
    pub fn givens(&self) -> Option<&Grid> {
        if let [.., Value::Puzzle(grid)] = &self.input.0[..] { Some(grid) } else { None }
    }

    /// N-Queens, with these standing beforehand. Each is a row and a column.
    pub fn of_queens(spec: &'static Spec, n: usize, given: &[[usize; 2]], distinct: bool) -> Self {
        let values = vec![Value::Number(n as i64), Value::Squares(given.to_vec()), Value::Switch(distinct)];
        Self { spec, input: Arguments::of(spec, values), variant: Variant::default(), limit: None }
    }

    /// The run at step 0.
    pub fn start(&self) -> Result<BuiltIn, Refusal> {
        let limit = if self.has_boolean_bug() { Some(1) } else { self.limit };
        Ok(BuiltIn::new((self.spec.build)(&self.input, &self.variant)?, limit))
    }

    pub fn has_boolean_bug(&self) -> bool {
        self.spec.boolean_bugs.iter().any(|bug| self.variant.has(bug))
    }

    pub fn with(&self, variant: Variant) -> Self {
        Self { variant, ..self.clone() }
    }

    /// The same question, asked of the strategy that answers it soonest.
    pub fn quickest(&self) -> Self {
        self.with(Variant { strategy: self.spec.quickest, ..Variant::default() })
    }

    /// The textbook's way, then each rule switched off, then all rules off together, then each other strategy.
    pub fn sound_variants(&self) -> Vec<Variant> {
        let without = |rules: &[&'static str]| Variant { without: rules.to_vec(), ..Variant::default() };
        let mut variants = vec![Variant::default()];
        for &rule in self.spec.rules {
            variants.push(without(&[rule]));
        }
        if self.spec.rules.len() > 1 {
            variants.push(without(self.spec.rules));
        }
        for &strategy in self.spec.strategies.iter().skip(1) {
            variants.push(Variant { strategy: Some(strategy), ..Variant::default() });
        }
        variants
    }
}
