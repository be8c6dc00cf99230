//! Places a tree's nodes from left to right: subtrees as close as their outlines allow, each parent over its children.

pub struct TreeLayout {
    /// The middle of each node, from 0 at the left edge of the drawing.
    pub middles: Vec<i32>,
    pub width: i32,
}

#[derive(Clone, Copy)]
pub struct Spacing {
    /// The least room between two nodes of one parent, and between any others.
    pub siblings: i32,
    pub cousins: i32,
    /// A parent moves this far to stand right over a child.
    pub snap: u32,
}

/// For each level of a subtree, deepest first, its first and last column, measured from the middle of its top.
type Outline = Vec<(i32, i32)>;

impl TreeLayout {
    /// Lays out a tree whose node 0 is its top, and in which a parent comes before its children. `widths` has one for
    /// each node, in any unit.
    pub fn of<'a>(children: impl Fn(usize) -> &'a [usize], widths: &[i32], spacing: Spacing) -> Self {
        let mut outlines: Vec<Outline> = vec![Vec::new(); widths.len()];
        let mut middles = vec![0; widths.len()];
        for index in (0..widths.len()).rev() {
            let mut outline = Outline::new();
            for &child in children(index) {
                middles[child] = append(&mut outline, std::mem::take(&mut outlines[child]), spacing);
            }
            let middle = children(index).last().map_or(0, |&last| middles[last] / 2);
            let nearest = children(index).iter().map(|&child| middles[child]).min_by_key(|at| at.abs_diff(middle));
            let middle = nearest.filter(|at| at.abs_diff(middle) <= spacing.snap).unwrap_or(middle);
            children(index).iter().for_each(|&child| middles[child] -= middle);
            shift(&mut outline, -middle);
            let left = (widths[index] - 1) / 2;
            outline.push((-left, widths[index] - 1 - left));
            outlines[index] = outline;
        }
        let left = outlines[0].iter().map(|level| level.0).min().unwrap_or(0);
        let right = outlines[0].iter().map(|level| level.1).max().unwrap_or(0);
        middles[0] = -left;
        for index in 0..widths.len() {
            children(index).iter().for_each(|&child| middles[child] += middles[index]);
        }
        Self { middles, width: right - left + 1 }
    }
}

fn shift(outline: &mut Outline, by: i32) {
    outline.iter_mut().for_each(|level| *level = (level.0 + by, level.1 + by));
}

/// Puts `next` to the right of `outline`, and returns how far right that is.
fn append(outline: &mut Outline, mut next: Outline, spacing: Spacing) -> i32 {
    let gaps = [spacing.siblings].into_iter().chain(std::iter::repeat(spacing.cousins));
    let needed =
        outline.iter().rev().zip(next.iter().rev()).zip(gaps).map(|((left, right), gap)| left.1 + gap + 1 - right.0);
    let offset = needed.max().unwrap_or(0);
    shift(&mut next, offset);
    if next.len() > outline.len() {
        std::mem::swap(outline, &mut next);
    }
    for (kept, other) in outline.iter_mut().rev().zip(next.iter().rev()) {
        *kept = (kept.0.min(other.0), kept.1.max(other.1));
    }
    offset
}
