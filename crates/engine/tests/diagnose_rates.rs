//! How often the typo finder is right on the full sets of other kinds.

use std::collections::BTreeMap;
use std::time::Instant;

use ninefold_engine::diagnose::any::{contradiction, repairs, still_entering};
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::solver::any::{Outcome, solve};

use crate::kinds::{EVERYDAY_SETS, full_set};
use crate::slips::{Dice, SLIPS};

/// The place of the true repair in each list, and the time for the list and the contradiction.
#[derive(Default)]
struct Tally(BTreeMap<String, Vec<(Option<usize>, f64)>>);

impl Tally {
    fn add(&mut self, row: String, typed: &Puzzle, meant: &Puzzle) {
        let start = Instant::now();
        let (found, _) = (repairs(typed), contradiction(typed));
        let ms = start.elapsed().as_secs_f64() * 1e3;
        for repair in found.iter().take(5) {
            assert!(matches!(solve(&repair.puzzle), Outcome::Unique(_)), "{typed:?}");
        }
        let place = found.iter().position(|repair| repair.puzzle == *meant);
        self.0.entry(row).or_default().push((place, ms));
    }

    /// Prints the table, and gives the share of true repairs that were among the first five.
    fn report(mut self) -> f64 {
        println!("| Slip | Puzzles | Listed | In the top five | First | Median ms | Most ms |");
        let (mut shown, mut total) = (0, 0);
        for (row, cases) in &mut self.0 {
            cases.sort_by(|a, b| a.1.total_cmp(&b.1));
            let within = |most| cases.iter().filter(|it| it.0.is_some_and(|at| at < most)).count();
            let [listed, five, first] = [usize::MAX, 5, 1].map(within);
            let (count, median, most) =
                (cases.len(), cases[cases.len() / 2].1, cases[cases.len() - 1].1);
            println!("| {row} | {count} | {listed} | {five} | {first} | {median:.0} | {most:.0} |");
            (shown, total) = (shown + five, total + count);
        }
        shown as f64 / total as f64
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn seeded_slips_are_mostly_among_the_first_five() {
    let (mut dice, mut tally) = (Dice::new(13), Tally::default());
    let sets = [
        ("killer", 16),
        ("jigsaw", 16),
        ("diagonal", 8),
        ("windoku", 8),
        ("chess", 6),
        ("odd-even", 6),
        ("small", 20),
        ("twelve", 4),
        ("sixteen", 6),
    ];
    for (set, count) in sets {
        let samples = full_set(set);
        for sample in samples.iter().step_by(samples.len() / count).take(count) {
            let sizes = if sample.puzzle.size().side() > 9 { "above 9x9" } else { "up to 9x9" };
            for (name, slip) in SLIPS {
                let Some(typed) = slip(&mut dice, &sample.puzzle) else { continue };
                if !matches!(solve(&typed), Outcome::Unique(_)) {
                    tally.add(format!("{sizes}, {name}"), &typed, &sample.puzzle);
                }
            }
        }
    }
    assert!(tally.report() > 0.85);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_broken_set_is_mended_where_one_slip_broke_it() {
    let sets = EVERYDAY_SETS.iter().chain(&["killer-hard", "sixteen-hard"]);
    let sound: Vec<_> = sets.flat_map(|set| full_set(set)).collect();
    let mut tally = Tally::default();
    for broken in full_set("broken") {
        let Some((source, change)) = broken.source.split_once("; altered: ") else { continue };
        let Some(meant) = sound.iter().find(|it| it.source == source) else { continue };
        if !change.ends_with("removed") && !broken.puzzle.is_classic() {
            tally.add(change.into(), &broken.puzzle, &meant.puzzle);
        }
    }
    assert!(tally.report() > 0.8);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn a_whole_puzzle_is_seldom_taken_for_one_that_is_being_entered() {
    for set in EVERYDAY_SETS {
        let samples = full_set(set);
        let quiet = samples.iter().filter(|it| still_entering(&it.puzzle)).count();
        println!("{set}: {quiet} of {}", samples.len());
        assert!(quiet * 10 <= samples.len(), "{set}");
    }
}
