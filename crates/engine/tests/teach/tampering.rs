//! The proof can fail: each technique's worked example is refused once it has been tampered with.

use ninefold_engine::puzzle::{Cage, Candidate, CellSet, Layout, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Family, Technique, exercise};

use crate::exercises::practised;
use crate::lessons::Pupil;
use crate::proof::{Board, prove};

/// Offers each worked example for tampering, and wants every forgery refused.
fn refuses(least: usize, forge: impl Fn(&Pupil, &Explanation) -> Vec<Explanation>) {
    let mut techniques = 0;
    for technique in practised() {
        let (puzzle, progress) = exercise(technique, 0).unwrap();
        let pupil = Pupil::new(&puzzle, progress);
        let (board, step) = (pupil.notes(), pupil.tutor().steps_of(technique).remove(0));
        assert_eq!(prove(&board, &step), Ok(()));
        let forgeries = forge(&pupil, &step);
        for forgery in &forgeries {
            assert!(prove(&board, forgery).is_err(), "{}", pupil.describe(forgery, "accepted"));
        }
        techniques += usize::from(!forgeries.is_empty());
    }
    assert!(techniques >= least, "only {techniques} techniques were tampered with");
}

fn changed(step: &Explanation, change: impl FnOnce(&mut Explanation)) -> Explanation {
    let mut forgery = step.clone();
    change(&mut forgery);
    forgery
}

#[test]
fn a_strike_of_the_solution_is_refused() {
    refuses(50, |pupil, step| {
        let board = pupil.notes();
        let right =
            pupil.solution.entries().filter(|&it| board.has(it) && step.placement.is_none());
        right.map(|it| changed(step, |step| step.eliminations.push(it))).collect()
    });
}

#[test]
fn a_true_strike_that_the_pattern_does_not_prove_is_refused() {
    refuses(45, |pupil, step| {
        let (board, puzzle) = (pupil.notes(), pupil.puzzle);
        let near = step.cells.iter().fold(step.cells, |all, cell| all | puzzle.peers(cell));
        let digits = board.digits_in(step.cells);
        let unrelated = (board.within(board.empty))
            .filter(|it| pupil.solution.get(it.cell) != Some(it.digit) && step.placement.is_none())
            .filter(|it| {
                !near.contains(it.cell)
                    || !step.cells.contains(it.cell) && !digits.contains(it.digit)
            });
        unrelated.map(|it| changed(step, |step| step.eliminations.push(it))).collect()
    });
}

#[test]
fn another_digit_in_the_cell_is_refused() {
    refuses(3, |pupil, step| {
        let cell: CellSet = step.placement.iter().map(|it| it.cell).collect();
        let others: Vec<Candidate> =
            pupil.notes().within(cell).filter(|&it| Some(it) != step.placement).collect();
        others.into_iter().map(|it| changed(step, |step| step.placement = Some(it))).collect()
    });
}

#[test]
fn a_dropped_fin_link_or_branch_is_refused() {
    refuses(6, |_, step| {
        (0..step.fins.len()).map(|at| changed(step, |step| _ = step.fins.remove(at))).collect()
    });
    refuses(14, |_, step| {
        // A branch's last link may only spell out what the one before shows, and the cells of sets
        // are proof enough without their first or last.
        let is_inner = |&at: &usize| {
            let branch = |at: usize| step.links.get(at).map(|link| link.branch);
            at > 0 && branch(at - 1) == branch(at) && branch(at + 1) == branch(at)
        };
        let is_needed = |at: &usize| step.family <= Family::Chain || is_inner(at);
        let needed = (0..step.links.len()).filter(is_needed);
        needed.map(|at| changed(step, |step| _ = step.links.remove(at))).collect()
    });
    refuses(2, |_, step| {
        let without_last = |step: &mut Explanation| {
            step.branches.pop();
            step.links.retain(|link| usize::from(link.branch) < step.branches.len());
        };
        Vec::from_iter((step.branches.len() > 1).then(|| changed(step, without_last)))
    });
}

#[test]
fn a_dropped_cell_unit_or_cage_is_refused() {
    let is_one_of = |step: &Explanation, words: &[&str]| {
        step.technique.split('-').any(|it| words.contains(&it))
    };
    refuses(14, |_, step| {
        let words = ["pair", "triple", "quad", "xy", "xyz", "wxyz", "als", "blossom", "coq"];
        let rests_on_cells = is_one_of(step, &words) && step.family != Family::Chain;
        // A Death Blossom also shows the cell where its branches meet.
        let sets = step.sets.iter().flat_map(|set| set.cells.iter()).collect();
        let cells: CellSet = if step.sets.is_empty() { step.cells } else { sets };
        let cells = cells.iter().filter(|_| rests_on_cells);
        cells.map(|cell| changed(step, |step| step.cells.remove(cell))).collect()
    });
    refuses(22, |_, step| {
        let locked = ["house", "hidden", "pointing", "claiming", "crossfire", "45", "leftovers"];
        let is_fish = is_one_of(step, &["x", "swordfish", "jellyfish"]) && step.links.is_empty();
        let forgery = || changed(step, |step| _ = step.units.remove(0));
        Vec::from_iter((is_fish || is_one_of(step, &locked)).then(forgery))
    });
    refuses(8, |_, step| {
        let rests_on_a_cage = is_one_of(step, &["cage", "needed", "45", "innies"]);
        Vec::from_iter(rests_on_a_cage.then(|| changed(step, |step| _ = step.cages.remove(0))))
    });
}

#[test]
fn a_candidate_in_the_wrong_colour_is_refused() {
    refuses(3, |_, step| {
        let swap = |at: usize, step: &mut Explanation| {
            let moved = step.colours[at].remove(0);
            step.colours[at ^ 1].push(moved);
        };
        (0..step.colours.len()).map(|at| changed(step, |step| swap(at, step))).collect()
    });
}

#[test]
fn a_strike_that_is_left_out_is_refused() {
    refuses(8, |_, step| {
        let is_complete = step.cages.is_empty() && step.deadly.is_none() && step.colours.is_empty();
        let has_spare = step.eliminations.len() > 1 && step.technique != "law-of-leftovers";
        Vec::from_iter(
            (is_complete && has_spare).then(|| changed(step, |step| _ = step.eliminations.pop())),
        )
    });
}

#[test]
fn a_wrong_name_is_refused() {
    use Technique::*;
    let pairs = [
        (Skyscraper, TwoStringKite),
        (XWing, Swordfish),
        (FinnedXWing, SashimiXWing),
        (XyWing, XyzWing),
        (NakedPair, HiddenPair),
        (Pointing, Claiming),
        (XChain, XyChain),
        (Aic, GroupedAic),
        (SimpleColouring, Medusa),
        (AlsXz, AlsXyWing),
        (UniqueRectangle, AvoidableRectangle),
    ];
    refuses(2 * pairs.len(), |_, step| {
        let both_ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        let names = both_ways.filter(|pair| pair.0.slug() == step.technique).map(|pair| pair.1);
        names.map(|name| changed(step, |step| step.technique = name.slug())).collect()
    });
}

#[test]
fn a_rectangle_that_could_not_be_swapped_is_refused() {
    let first = |technique| {
        let (puzzle, progress) = exercise(technique, 0).unwrap();
        let step = Pupil::new(&puzzle, progress.clone()).tutor().steps_of(technique).remove(0);
        (puzzle, progress, step)
    };
    let fault = |puzzle: &Puzzle, progress: &Progress, step: &Explanation| {
        prove(&Board::new(puzzle, progress), step).unwrap_err()
    };

    let (puzzle, progress, step) = first(Technique::AvoidableRectangle);
    let all_given = puzzle.with_givens(progress.board(puzzle.givens()));
    assert_eq!(fault(&all_given, &progress, &step), "wanted no given in a corner");

    let (puzzle, progress, step) = first(Technique::UniqueRectangle);
    let corner = CellSet::only(step.deadly.unwrap().cells.first().unwrap());
    let mut layout = Layout::default();
    layout.cages.push(Cage { sum: Some(5), cells: corner });
    let caged = Puzzle::new(layout).unwrap().with_givens(*puzzle.givens());
    assert_eq!(fault(&caged, &progress, &step), "wanted a swap that keeps each unit and each sum");
}
