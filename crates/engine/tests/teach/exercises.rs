//! The stored positions for practice.

use ninefold_engine::puzzle::{Progress, Puzzle};
use ninefold_engine::teach::{Family, Technique, exercise};

use crate::lessons::Pupil;

/// In no position that was found are these the simplest step.
const SHADOWED: &[Technique] = &[
    Technique::NeededDigit,
    Technique::LockedInCage,
    Technique::CageClash,
    Technique::InniesAndOuties,
    Technique::RemotePair,
    Technique::MultiColouring,
    Technique::SueDeCoq,
    Technique::AlsXz,
    Technique::AlsXyWing,
];

pub fn practised() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|&technique| technique != Technique::Trial)
}

#[test]
fn each_has_its_technique_as_the_next_move() {
    for technique in practised() {
        // Each stored position comes at least twice, a classic one in two disguises.
        for seed in (0..6).chain([u64::MAX]) {
            let (puzzle, progress) =
                exercise(technique, seed).unwrap_or_else(|| panic!("none for {technique:?}"));
            let pupil = Pupil::new(&puzzle, progress);
            let tutor = pupil.tutor();
            let open = tutor.steps_of(technique);
            assert!(!open.is_empty(), "{technique:?} {seed}");
            open.iter().take(10).for_each(|step| pupil.check(step));

            let simplest: Technique = tutor.steps().next().unwrap().technique.parse().unwrap();
            let is_hard_enough = simplest.family() >= technique.family().min(Family::Pattern);
            let is_next = simplest == technique || SHADOWED.contains(&technique) && is_hard_enough;
            assert!(is_next, "{simplest:?} comes before {technique:?} {seed}");
        }
    }
}

#[test]
fn each_opens_as_a_puzzle_with_progress_and_seeds_differ() {
    for technique in practised() {
        let positions = [0, 1].map(|seed| exercise(technique, seed).unwrap());
        assert_ne!(positions[0], positions[1], "{technique:?}");
        assert_eq!(exercise(technique, 1).as_ref(), Some(&positions[1]));
        for (puzzle, progress) in positions {
            assert_eq!(Puzzle::from_code(&puzzle.code()).as_ref(), Some(&puzzle));
            assert_eq!(Progress::parse(&progress.text(puzzle.size()), &puzzle), Some(progress));
        }
    }
    assert_eq!(exercise(Technique::Trial, 0), None);
}
