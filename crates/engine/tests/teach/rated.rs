//! The rating's path, as the page shows it.

use ninefold_engine::logic::{self, NotUnique};
use ninefold_engine::puzzle::{CellSet, Progress};
use ninefold_engine::teach::{Explanation, Family, State, rating_path};

use crate::kinds::samples;
use crate::lessons::{Pupil, classic};

const X: &str = "020090005000000830000407060600000040300179006070000009030805000058000000200060050";
const N: &str = "708000300000201000500000000040000026300080000000100090090600004000070500000000000";
const W: &str = "001000007000890000000000600260030000000500074900000000000104050830000000000000200";
const I: &str = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

/// The step with this number, counted from 1.
fn step(line: &str, number: usize) -> Explanation {
    rating_path(&classic(line), &Progress::default()).unwrap().nth(number - 1).unwrap()
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

#[test]
fn its_steps_are_those_of_the_rating_and_drawn_as_they_are_worded() {
    for line in [X, N, W, I] {
        let puzzle = classic(line);
        let path = rating_path(&puzzle, &Progress::default()).unwrap();
        let steps = Pupil::new(&puzzle, Progress::default()).finish(path);
        let released = logic::Path::new(&line.parse().unwrap()).unwrap();
        let result = |it: Explanation| (it.rated, it.title, it.placement, it.eliminations);
        assert!(steps.into_iter().map(result).eq(released.map(|it| result(it.explain().into()))));
    }
}

#[test]
fn a_chain_with_a_common_name_never_supposes_the_struck_candidate() {
    for step in [step(X, 14), step(W, 36)] {
        let (first, last) = (step.links[0].from, step.links.last().unwrap().to);
        assert_eq!((first.state, last.state), (State::Off, State::On));
        assert_eq!(
            step.branches,
            [format!("Suppose {} is not {}.", names(first.cells)[0], first.digit)]
        );
        let mut drawn =
            step.links.iter().flat_map(|it| it.from.candidates().chain(it.to.candidates()));
        assert!(drawn.all(|it| !step.eliminations.contains(&it)) && step.clash.is_empty());
    }
}

#[test]
fn a_chain_has_one_count_of_links() {
    let step = step(X, 15);
    assert!(step.links.len() == 7 && step.sentence.contains("a chain of 7 links"), "{step:?}");
    assert_eq!(step.clash.len(), 2);
}

#[test]
fn a_contradiction_stands_out() {
    assert_eq!(names(step(N, 8).clash), ["r7c7"]);
}

#[test]
fn every_branch_has_its_supposition() {
    let step = step(X, 24);
    let supposing = |link: usize| &step.branches[usize::from(step.links[link - 1].branch)];
    assert_eq!([supposing(17), supposing(18)], ["Suppose r8c8 is 7.", "Suppose r8c8 is 9."]);
}

#[test]
fn a_link_shows_the_cells_that_it_names_besides_its_ends() {
    let step = step(N, 28);
    let link = &step.links[2];
    assert_eq!(
        link.sentence,
        "Now the 2 and 6 of box 5 fit only in r5c6 and r6c6, so r5c6 is not 7."
    );
    assert_eq!(names(link.cells()), ["r5c6", "r6c5", "r6c6"]);
}

#[test]
fn trial_and_error_shows_where_each_other_digit_leads() {
    let step = step(I, 14);
    assert!(step.family == Family::Trial && step.rated.is_some());
    assert!(!step.branches.is_empty() && !step.links.is_empty());
}

#[test]
fn only_a_classic_puzzle_has_one() {
    let other = samples().into_iter().find(|it| it.count == 1 && !it.puzzle.is_classic()).unwrap();
    assert_eq!(rating_path(&other.puzzle, &Progress::default()).err(), Some(NotUnique::NoSolution));
}
