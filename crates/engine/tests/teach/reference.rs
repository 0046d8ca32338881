//! The catalogue and the short path against HoDoKu's, on files that are kept outside the repository.

use std::collections::BTreeMap;

use ninefold_engine::puzzle::{Candidate, Cell, Digit, Grid, Progress, Puzzle, Size};
use ninefold_engine::teach::{Explanation, Family, Technique, Tutor};

use crate::lessons::{Pupil, classic};
use crate::proof::{Board, prove};

fn read(name: &str) -> String {
    let data = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the folder of the sets");
    std::fs::read_to_string(format!("{data}/techniques/{name}")).unwrap()
}

/// Our technique for one of HoDoKu's codes, if we have it.
fn wanted(code: &str) -> Option<Technique> {
    use Technique::*;
    let number: usize = code.parse().ok().filter(|_| code.len() == 4)?;
    let row: &[Technique] = match number / 10 {
        0 => &[FullHouse, FullHouse, HiddenSingle, NakedSingle],
        10 => &[Pointing, Claiming],
        11 => &[NakedPair, NakedTriple],
        20 => &[NakedPair, NakedTriple, NakedQuad],
        21 => &[HiddenPair, HiddenTriple, HiddenQuad],
        30 => &[XWing, Swordfish, Jellyfish],
        31 => &[FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        32 => &[SashimiXWing, SashimiSwordfish, SashimiJellyfish],
        40 => &[Skyscraper, TwoStringKite, EmptyRectangle, TurbotFish],
        50 => &[SimpleColouring, SimpleColouring, MultiColouring, MultiColouring],
        60 if number <= 605 => return Some(UniqueRectangle),
        60 if number == 606 => return Some(HiddenRectangle),
        60 => return Some(AvoidableRectangle),
        61 => &[Bug],
        70 | 71 if number >= 709 => return Some(GroupedAic),
        70 if number >= 706 => return Some(Aic),
        70 => &[XChain, XChain, XyChain, RemotePair],
        80 => &[XyWing, XyzWing, WxyzWing, WWing],
        90 => &[AlsXz, AlsXz, AlsXyWing, AlsChain, DeathBlossom],
        110 => &[SueDeCoq, SueDeCoq],
        _ => &[],
    };
    row.get(number % 10).copied()
}

/// Each is its digit, row and column.
fn candidates(field: &str) -> Vec<Candidate> {
    let read = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| word.as_bytes()[at] - b'0');
        let cell = Cell::new(usize::from(row - 1), usize::from(column - 1)).unwrap();
        Candidate { cell, digit: Digit::new(digit).unwrap() }
    };
    field.split_whitespace().map(read).collect()
}

/// `+` marks a player's digit.
fn position(cells: &str, struck: &str) -> (Puzzle, Progress) {
    let (mut givens, mut progress) = (Grid::EMPTY, Progress::default());
    let symbols = cells.split_inclusive(|symbol| symbol != '+');
    for (cell, symbol) in Size::NINE.cells().iter().zip(symbols) {
        match symbol.strip_prefix('+') {
            Some(own) => progress[cell].digit = own.parse().ok().and_then(Digit::new),
            None => givens.set(cell, symbol.parse().ok().and_then(Digit::new)),
        }
    }
    candidates(struck).into_iter().for_each(|it| progress[it.cell].struck.insert(it.digit));
    (Puzzle::default().with_givens(givens), progress)
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_cases_are_found_under_their_names() {
    let (mut all, mut found, mut equal) = (0, 0, 0);
    let mut missed: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let cases = read("cases.txt");
    for (line, number) in cases.lines().zip(1..) {
        let fields: Vec<&str> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some(technique) = wanted(code) else { continue };
        let (puzzle, progress) = position(fields[3], fields[4]);
        let (struck, placed) = (candidates(fields[5]), candidates(fields[6]));
        let steps = Tutor::new(&puzzle, &progress).unwrap().steps_of(technique);
        let has_all = |step: &&Explanation| {
            struck.iter().all(|it| step.eliminations.contains(it))
                && placed.iter().all(|&it| step.placement == Some(it))
        };
        let matches: Vec<&Explanation> = steps.iter().filter(has_all).collect();
        if variant == "x" {
            assert!(matches.is_empty(), "line {number}: {:?}", matches[0]);
            continue;
        }
        all += 1;
        match matches.first() {
            Some(step) => {
                assert_eq!(
                    prove(&Board::new(&puzzle, &progress), step),
                    Ok(()),
                    "line {number}: {step:?}"
                );
                found += 1;
            }
            None => missed.entry(fields[1]).or_default().push(number),
        }
        equal += usize::from(matches.iter().any(|step| step.eliminations.len() == struck.len()));
    }
    println!("{found} of {all} found, {equal} with just the same result. Lines missed: {missed:?}");
    assert!(all > 900 && found * 100 >= all * 97);
}

/// Whether every later step still has its proof without this one.
pub fn can_be_dropped(start: &Pupil, path: &[Explanation], dropped: usize) -> bool {
    let mut pupil = start.clone();
    path[..dropped].iter().for_each(|step| pupil.copy(step));
    path[dropped + 1..].iter().all(|step| {
        let follows = crate::proof::follows(&pupil.notes(), step);
        pupil.copy(step);
        follows
    })
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_short_path_is_far_shorter_than_hodokus_and_no_harder() {
    let (mut steps, mut branching, mut longest) = ([0, 0], [0, 0], Vec::new());
    let (mut needless, mut too_hard) = (Vec::new(), Vec::new());
    for line in read("hodoku-100.txt").lines() {
        let fields: Vec<&str> = line.split(' ').collect();
        let puzzle = classic(fields[0]);
        let pupil = Pupil::new(&puzzle, Progress::default());
        let path = pupil.clone().finish(pupil.tutor().path());
        let hardest = path.iter().map(|step| step.family).max().unwrap();
        steps[0] += path.iter().filter(|step| !step.single).count();
        steps[1] += fields[1].parse::<usize>().unwrap();
        branching[0] += usize::from(hardest >= Family::Branching);
        branching[1] += usize::from(fields[2] != "0");
        longest.push(path.iter().map(|step| step.links.len()).max().unwrap());

        let strikes = (0..path.len()).filter(|&at| path[at].placement.is_none());
        needless.extend(
            strikes
                .filter(|&at| can_be_dropped(&pupil, &path, at))
                .map(|at| (fields[0].to_owned(), at + 1)),
        );
        let off = Technique::all().filter(|it| it.family() >= hardest).collect();
        // A grouped AIC through a set stays on, and is of the sets' family.
        if !pupil.tutor().without(off).path().any(|step| step.family >= hardest) {
            too_hard.push(fields[0].to_owned());
        }
    }
    longest.sort_unstable();
    let median = longest[longest.len() / 2];
    println!(
        "Ours and HoDoKu's: {steps:?} steps beyond singles, {branching:?} puzzles that branch"
    );
    println!("The longest chain has a median of {median} links");
    assert!(steps[0] * 10 <= steps[1] * 6 && branching[0] <= branching[1] && median <= 11);
    assert!(
        needless.is_empty() && too_hard.is_empty(),
        "steps that nothing needs: {needless:?}; paths with too hard a family: {too_hard:?}"
    );
}
