//! The board shows all that the words name, for whole steps and for each link.

use ninefold_engine::link::Path;
use ninefold_engine::puzzle::{Cell, CellSet, Grid, Progress, Puzzle, Size};
use ninefold_engine::teach::{Explanation, State, Technique};
use ninefold_worker::{Answer, Nest, News, Request, run};

use super::key::{Sign, signs};
use super::lesson::{outcome, words};
use super::marks::mark;
use super::sketch::{sketch, supposition};
use crate::view::board::{Accent, Kind, Scene, Shape};

/// Between them they need dynamic chains, and chains with patterns inside.
const PUZZLES: [&str; 3] = [
    "020090005000000830000407060600000040300179006070000009030805000058000000200060050",
    "708000300000201000500000000040000026300080000000100090090600004000070500000000000",
    "001000007000890000000000600260030000000500074900000000000104050830000000000000200",
];

fn path(line: &str, path: Path) -> Vec<Explanation> {
    let puzzle = Puzzle::default().with_givens(Grid::from_line(line, Size::NINE).unwrap());
    let mut steps = Vec::new();
    let request = Request::Explain(puzzle, Progress::default().into(), path);
    let mut hear = |news| {
        if let News::Step(_, step) = news {
            steps.push(*step);
        }
    };
    run(request, &mut hear).unwrap();
    steps
}

fn example(technique: Technique) -> Option<Explanation> {
    let Ok(Answer::Exercise(exercise)) = run(Request::Exercise(technique, 0), &mut |_| {}) else {
        panic!("{technique:?} has no answer")
    };
    exercise?.steps.into_iter().next()
}

/// Both paths of each puzzle, and every worked example.
fn steps() -> &'static [Explanation] {
    static STEPS: std::sync::OnceLock<Vec<Explanation>> = std::sync::OnceLock::new();
    STEPS.get_or_init(|| {
        let both = |line| [path(line, Path::Rating), path(line, Path::Short(Default::default()))];
        let paths = PUZZLES.into_iter().flat_map(both).flatten();
        paths.chain(Technique::all().filter_map(example)).collect()
    })
}

fn scene(step: &Explanation, followed: Option<usize>) -> Scene {
    let mut scene = Scene::new(&Grid::EMPTY, &Grid::EMPTY, Kind::Found);
    mark(step, followed, &mut scene);
    scene
}

fn views() -> impl Iterator<Item = (&'static Explanation, Option<usize>)> {
    views_of(steps())
}

/// Each step whole, and then at each of its links.
fn views_of(steps: &[Explanation]) -> impl Iterator<Item = (&Explanation, Option<usize>)> {
    let links = |step: &Explanation| [None].into_iter().chain((0..step.links.len()).map(Some));
    steps.iter().flat_map(move |step| links(step).map(move |link| (step, link)))
}

fn named_cells(sentence: &str) -> impl Iterator<Item = Cell> {
    sentence.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(|word| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        Cell::new(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1)
    })
}

/// The hardest step of Arto Inkala's puzzle of 2012, and all its inner chains.
fn nested_steps() -> &'static [Explanation] {
    const FAMOUS: &str =
        "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    fn chains(Nest { step, inner }: Nest) -> Vec<Explanation> {
        let inner = inner.into_iter().flatten().flat_map(|nest| chains(*nest));
        [step].into_iter().chain(inner).collect()
    }
    static STEPS: std::sync::OnceLock<Vec<Explanation>> = std::sync::OnceLock::new();
    STEPS.get_or_init(|| {
        let puzzle = Puzzle::default().with_givens(Grid::from_line(FAMOUS, Size::NINE).unwrap());
        match run(Request::RateDeeply(puzzle), &mut |_| {}) {
            Ok(Answer::RatedDeeply(_, Some(hardest))) => chains(hardest.nest),
            other => panic!("{other:?}"),
        }
    })
}

#[test]
fn a_sketch_has_few_arrows_ends_in_the_followed_link_and_strikes_only_at_the_end() {
    let step = &nested_steps()[0];
    assert!(step.links.len() > 50 && sketch(step, None).0.links.is_empty());
    for (index, link) in step.links.iter().enumerate() {
        let (drawn, followed) = sketch(step, Some(index));
        assert!(drawn.links.len() <= 3 && drawn.links[followed.unwrap()] == *link);
        assert!(drawn.links.windows(2).all(|pair| pair[0].to == pair[1].from));
        assert_eq!(drawn.eliminations == step.eliminations, index + 1 == step.links.len());
    }
}

#[test]
fn a_branchs_first_link_starts_from_its_supposition() {
    for step in nested_steps() {
        for (branch, words) in (0..).zip(&step.branches) {
            let node = supposition(step, branch).unwrap();
            let not = if node.state == State::Off { "not " } else { "" };
            let cell = node.cells.first().unwrap();
            assert_eq!(*words, format!("Suppose {cell} is {not}{}.", node.digit));
        }
    }
}

#[test]
fn every_cell_that_is_named_is_marked() {
    let mut faults = Vec::new();
    let whole = views().map(|(step, link)| (step, link, scene(step, link)));
    let sketched = views_of(nested_steps()).map(|(step, link)| {
        let (drawn, followed) = sketch(step, link);
        (step, link, scene(&drawn, followed))
    });
    for (step, link, scene) in whole.chain(sketched) {
        let (title, sentence) = words(step, link);
        for cell in named_cells(&sentence) {
            let look = scene[cell];
            let has_mark = look.notes.iter().any(|digit| look.marks(digit) != ["", ""]);
            let is_caged = step.cages.iter().any(|cage| cage.contains(cell));
            let is_shaded = match look.accent {
                Accent::None | Accent::Waiting => false,
                // A single speaks of the cells of its one unit.
                Accent::Same => step.single,
                _ => true,
            };
            if !has_mark && !is_caged && !is_shaded {
                faults.push(format!("{cell} in {}, {title}: {sentence}", step.title));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_link_says_what_its_branch_supposes() {
    let mut branches = 0;
    for (step, link) in views() {
        let Some(link) = link else { continue };
        let branch = usize::from(step.links[link].branch);
        let (title, sentence) = words(step, Some(link));
        assert!(sentence.starts_with(&step.branches[branch]), "{title}: {sentence}");
        assert_eq!(title.contains("branch"), step.branches.len() > 1);
        branches = branches.max(branch);
    }
    assert!(branches > 0);
}

#[test]
fn the_strike_is_drawn_with_the_last_link_and_not_before() {
    for (step, link) in views() {
        let is_last = link.is_none_or(|link| link + 1 == step.links.len());
        let scene = scene(step, link);
        for struck in &step.eliminations {
            assert_eq!(scene[struck.cell].out.contains(struck.digit), is_last, "{}", step.sentence);
        }
    }
}

#[test]
fn a_sentence_counts_the_links_that_can_be_followed() {
    for step in steps().iter().filter(|step| step.branches.len() == 1) {
        let Some((before, _)) = step.sentence.split_once(" links") else { continue };
        if let Some(Ok(count)) = before.rsplit(' ').next().map(str::parse::<usize>) {
            assert_eq!(count, step.links.len(), "{}", step.sentence);
        }
    }
}

#[test]
fn a_clash_stands_out_from_every_other_cell() {
    let clashing: Vec<_> = steps().iter().filter(|step| !step.clash.is_empty()).collect();
    assert!(!clashing.is_empty());
    for step in clashing {
        let scene = scene(step, None);
        let cells = Puzzle::default().cells() | step.clash;
        let marked = cells.iter().filter(|&cell| scene[cell].accent == Accent::Impossible);
        assert!(marked.eq(step.clash.iter()), "{}", step.sentence);
        assert!(signs(step, None).contains(&Sign::Clash));
    }
}

#[test]
fn each_open_corner_of_a_rectangle_has_one_of_its_two_digits_marked() {
    let is_unique = |step: &&Explanation| step.technique.contains("unique");
    let rectangles: Vec<_> = steps().iter().filter(is_unique).collect();
    assert!(!rectangles.is_empty());
    for step in rectangles {
        let (scene, deadly) = (scene(step, None), step.deadly.unwrap());
        for cell in deadly.cells.iter() {
            let is_marked = |digit| scene[cell].marks(digit) != ["", ""];
            assert!(deadly.digits.iter().any(is_marked), "{cell}: {}", step.sentence);
        }
    }
}

#[test]
fn the_key_lists_the_marks_of_the_step_and_no_others() {
    use Sign::*;
    let key = |technique| {
        let mut signs = signs(&example(technique).unwrap(), None);
        signs.retain(|sign| !matches!(sign, Area | Cell | Placed | Removed));
        signs
    };
    assert_eq!(key(Technique::XWing), [Pattern]);
    assert_eq!(key(Technique::FinnedXWing), [Pattern, Shape(self::Shape::Fin)]);
    assert_eq!(key(Technique::Skyscraper), [True, False, Strong, Weak]);
    assert_eq!(key(Technique::EmptyRectangle), [True, False, Strong, Weak, Group]);
    let colours = self::Shape::COLOURS.map(Shape);
    assert_eq!(key(Technique::SimpleColouring), colours[..2]);
    assert!(key(Technique::UniqueRectangle).contains(&Pattern));
    assert!(key(Technique::AlsXz).contains(&Set));
    assert!(key(Technique::ForcingChains).contains(&Branch));
}

#[test]
fn a_row_says_what_its_step_does() {
    for step in steps() {
        let outcome = outcome(&Puzzle::default(), step);
        let Some(first) = step.placement.or(step.eliminations.first().copied()) else {
            panic!("{} does nothing", step.sentence)
        };
        let cells: CellSet = step.eliminations.iter().map(|struck| struck.cell).collect();
        let (digit, cell) = (first.digit.to_string(), first.cell.to_string());
        let has = |named: &str, counted| outcome.contains(named) || outcome.contains(counted);
        let counts = [(step.eliminations.len(), "candidates"), (cells.len(), "cells")];
        let [candidates, cells] = counts.map(|(count, noun)| format!("{count} {noun}"));
        assert!(has(&digit, &candidates) && has(&cell, &cells), "{outcome}");
    }
}
