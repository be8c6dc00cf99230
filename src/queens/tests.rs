use std::ops::Range;
use std::sync::atomic::AtomicU64;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::keys::seam_bit;
use super::*;

type Placement = Vec<(usize, usize)>;

/// Plain recursion: visits every way to add a queen to each of `rows`, within `columns`.
fn place(mut rows: Range<usize>, columns: &[usize], queens: &mut Placement, visit: &mut impl FnMut(&Placement)) {
    let Some(row) = rows.next() else { return visit(queens) };
    for &column in columns {
        if queens.iter().all(|&(r, c)| c != column && r.abs_diff(row) != c.abs_diff(column)) {
            queens.push((row, column));
            place(rows.clone(), columns, queens, visit);
            queens.pop();
        }
    }
}

fn solutions(n: usize) -> u64 {
    let mut found = 0;
    place(0..n, &Vec::from_iter(0..n), &mut Vec::new(), &mut |_| found += 1);
    found
}

/// Also checks that the progress comes to the length that was promised.
fn counted(count: &Count) -> u64 {
    let done = AtomicU64::new(0);
    let found = count.run(|amount| _ = done.fetch_add(amount, Ordering::Relaxed));
    assert_eq!(done.into_inner(), count.length());
    found
}

#[test]
fn every_kernel_and_height_of_middle_agrees_with_plain_recursion() {
    for n in 1..=11usize {
        let expected = solutions(n);
        for half in n.saturating_sub(4).div_ceil(2)..=n / 2 {
            for kernels in Kernels::available() {
                assert_eq!(counted(&Count::of(Geometry { n, half }, 0, 1, kernels)), expected, "{n}, {half}");
            }
        }
    }
}

#[test]
fn parts_add_up_and_are_the_same_with_every_kernel() {
    for (n, half) in [(1, 0), (6, 3), (9, 4), (10, 5), (9, 3), (8, 2)] {
        for of in [2, 3, 7, 100] {
            let parts = |kernels| {
                Vec::from_iter((0..of).map(|index| counted(&Count::of(Geometry { n, half }, index, of, kernels))))
            };
            let fastest = parts(Kernels::fastest());
            assert_eq!(fastest.iter().sum::<u64>(), solutions(n), "{n}, {half} in {of} parts");
            assert!(Kernels::available().all(|kernels| parts(kernels) == fastest));
        }
    }
}

#[test]
fn parts_are_even() {
    for n in [13, 14] {
        let parts = Vec::from_iter((0..4).map(|index| counted(&Count::new(n, index, 4))));
        assert!(parts.iter().max().unwrap() * 4 < parts.iter().min().unwrap() * 5, "{parts:?}");
    }
}

#[test]
fn parts_cover_every_middle_and_split_once_however_many_they_are() {
    for (middles, splits, of) in [(1, 70, 9), (9, 70, 1000), (40_000, 6, 3), (40_000, 6, 7), (100_000, 2, 2)] {
        let mut visits = vec![0; middles as usize * splits];
        for index in 0..of {
            let share = Share::new(middles, splits, index, of);
            assert_eq!(share.pieces().map(|(_, range)| range.len() as u64).sum::<u64>(), share.length());
            for (middle, range) in share.pieces() {
                range.for_each(|split| visits[middle as usize * splits + split] += 1);
            }
        }
        assert!(visits.iter().all(|&count| count == 1), "{middles} by {splits} in {of} parts");
    }
    assert_eq!(Count::new(LARGEST, u64::MAX - 1, u64::MAX).length(), 1);
    assert_eq!(Count::new(LARGEST, 0, 1).length(), 27u64.pow(7) * 184_756);
}

fn some_middles(geometry: Geometry) -> impl Iterator<Item = Middle> {
    let scatter = Scatter::new(geometry.middles());
    (0..geometry.middles()).filter_map(move |at| Middle::numbered(geometry, scatter.at(at)))
}

#[test]
fn the_diagonals_of_every_large_board_fit_in_a_key() {
    for n in 20..=LARGEST {
        for middle in some_middles(Geometry { n, half: TALLEST_HALF }).take(200) {
            assert!((1..=4 * TALLEST_HALF - 2).contains(&Keys::around(&middle).shared));
        }
    }
}

/// Nobody can wait for these boards whole, so one middle and split of each is held to plain recursion.
#[test]
fn a_piece_of_the_largest_boards_agrees_with_plain_recursion() {
    for n in [LARGEST - 1, LARGEST] {
        let count = Count::new(n, 0, 1);
        let middle = some_middles(count.geometry).next().unwrap();
        let split = 0b0110_1001_0101_1010_0110;
        let half = |rows: Range<usize>, set: u32| {
            let columns = middle.free_columns().enumerate().filter(|(at, _)| set >> at & 1 == 1);
            let mut diagonals = Vec::new();
            place(rows, &Vec::from_iter(columns.map(|(_, column)| column)), &mut Vec::new(), &mut |queens| {
                if queens.iter().all(|&(row, column)| middle.allows(row, column)) {
                    diagonals.push(queens.iter().map(|(r, c)| 1 << (r + c) | 1 << (64 + n + r - c)).sum::<u128>());
                }
            });
            diagonals
        };
        let tops = half(0..TALLEST_HALF, split);
        let bottoms = half(n - TALLEST_HALF..n, !split);
        let pairs: usize = tops.iter().map(|top| bottoms.iter().filter(|&bottom| top & bottom == 0).count()).sum();
        assert!(pairs > 0);
        assert_eq!(count.around(&middle, &[split], &|_| ()), pairs as u64 * middle.weight(split).unwrap());
    }
}

/// Keys with about a quarter of the seam's bits.
fn keys(most: usize) -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(any::<(u64, u64)>().prop_map(|(a, b)| a & b), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_kernel_merges_as_two_loops_do(many in keys(30), few in keys(6), keep: u64) {
        let [many, few] = [many, few].map(|keys| Vec::from_iter(keys.iter().map(|key| key & 0x8300_0001_8000_0031)));
        let pairs = many.iter().flat_map(|a| few.iter().map(move |b| (a, b)));
        let mut expected = Vec::from_iter(pairs.filter(|(a, b)| *a & *b == 0).map(|(a, b)| (a | b) & keep));
        expected.sort_unstable();
        for kernels in Kernels::available() {
            let mut merged = vec![7];
            kernels.merge(&many, &few, keep, &mut merged);
            merged[1..].sort_unstable();
            prop_assert_eq!(merged.split_first(), Some((&7, &expected[..])));
        }
    }

    #[test]
    fn every_kernel_selects_as_a_filter_does(keys in keys(40), place in 0..64u32, holding: bool) {
        let bit = 1u64 << place;
        let wanted = u64::from(holding) << place;
        for kernels in Kernels::available() {
            let mut selected = vec![7];
            kernels.select(&keys, bit, wanted, &mut selected);
            prop_assert!(selected.iter().eq(keys.iter().filter(|&key| key & bit == wanted)));
        }
    }

    #[test]
    fn every_kernel_joins_as_two_loops_do(tops in keys(6000), bottoms in keys(600), shared in 0..=38usize) {
        let seam: u64 = (0..shared).map(seam_bit).sum();
        let [tops, bottoms] = [tops, bottoms].map(|keys| Vec::from_iter(keys.iter().map(|key| key & seam)));
        let expected: usize = tops.iter().map(|top| bottoms.iter().filter(|&bottom| top & bottom == 0).count()).sum();
        for kernels in Kernels::available() {
            let found = Join::new(shared, kernels).disjoint_pairs(&mut tops.clone(), &mut bottoms.clone());
            prop_assert_eq!(found, expected as u64);
        }
    }
}
