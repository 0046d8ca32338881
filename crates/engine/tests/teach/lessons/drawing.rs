//! A step's words and its drawing name the same cells and digits.

use ninefold_engine::puzzle::{Candidate, CellSet, DigitSet};
use ninefold_engine::teach::{COLOUR_NAMES, Explanation, Family, Link};

use super::words::Words;
use crate::proof::{Board, Verdict, need};

pub fn matches_the_words(board: &Board, step: &Explanation) -> Verdict {
    let words = Words::new(board.puzzle, &step.sentence);
    reads_well(step)?;
    is_whole(board, step)?;
    draws_what_is_named(board, step, &words)?;
    names_what_is_drawn(board, step, &words)?;
    step.links.iter().try_for_each(|link| names_its_ends(board, step, link))?;
    supposes_aloud(board, step)?;
    has_its_eureka(board, step)
}

fn reads_well(step: &Explanation) -> Verdict {
    let links = step.links.iter().map(|link| &link.sentence);
    for sentence in [&step.sentence, &step.look].into_iter().chain(links).chain(&step.branches) {
        need(sentence.ends_with('.') && sentence.chars().count() <= 200, "a short sentence")?;
        need(![" ,", " .", "  "].iter().any(|gap| sentence.contains(gap)), "no gap in it")?;
    }
    need(!step.about.is_empty() && !step.look_cells.is_empty(), "help")?;
    need(step.single == (step.family == Family::Single), "one idea of a single")
}

/// The candidates that stand out, but for the result.
fn evidence(board: &Board, step: &Explanation) -> Vec<Candidate> {
    let mut drawn: Vec<Candidate> = step.marks.iter().map(|mark| mark.candidate).collect();
    drawn.extend(step.fins.iter().chain(step.colours.iter().flatten()));
    for link in &step.links {
        drawn.extend(link.from.candidates().chain(link.to.candidates()).chain(link.also.clone()));
    }
    for set in step.sets.iter().chain(&step.deadly) {
        drawn.extend(board.within(set.cells).filter(|it| set.digits.contains(it.digit)));
    }
    drawn
}

fn results(step: &Explanation) -> impl Iterator<Item = &Candidate> {
    step.placement.iter().chain(&step.eliminations)
}

fn cells<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|it| it.cell).collect()
}

fn digits<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> DigitSet {
    candidates.into_iter().map(|it| it.digit).collect()
}

/// Cages and regions are named by their first cells.
fn heads(areas: impl Iterator<Item = CellSet>) -> CellSet {
    areas.filter_map(CellSet::first).collect()
}

fn is_whole(board: &Board, step: &Explanation) -> Verdict {
    let drawn = evidence(board, step);
    need(drawn.iter().all(|&it| board.has(it)), "marks on notes")?;
    let shown = step.cells | cells(results(step)) | step.deadly.unwrap_or_default().cells;
    need(cells(&drawn).is_within(shown), "marks in the pattern's cells")?;
    need(
        step.marks.iter().all(|mark| results(step).all(|it| *it != mark.candidate)),
        "no mark on the result",
    )
}

fn draws_what_is_named(board: &Board, step: &Explanation, words: &Words) -> Verdict {
    let areas = step.cages.iter().copied().chain(step.units.iter().map(|unit| unit.cells()));
    let shown = step.cells | cells(results(step)) | heads(areas) | step.clash;
    need(words.cells().is_within(shown), "each cell that is named drawn")?;
    for cage in board.puzzle.cages().iter().filter(|cage| words.has(&cage.to_string())) {
        need(step.cages.contains(&cage.cells), "each cage that is named drawn")?;
    }
    need(words.units().iter().all(|it| step.units.contains(it)), "each unit that is named drawn")?;
    for (index, colour) in COLOUR_NAMES.iter().enumerate() {
        let is_named = words.has(colour.trim_end_matches('s'));
        need(!is_named || index < step.colours.len(), "each colour that is named drawn")?;
    }
    need(!words.has(" fin ") && !words.has(" fins ") || !step.fins.is_empty(), "its fins drawn")?;
    need(words.count_of_links().is_none_or(|it| it == step.links.len()), "one count of links")?;
    // A result may be told by the notes that a cell keeps, and a naked single by those it has lost.
    let kept = words.has("can only be").then(|| board.digits_in(cells(&step.eliminations)));
    let standing: DigitSet = step.cells.iter().filter_map(|cell| board.grid.get(cell)).collect();
    let shown = digits(&evidence(board, step))
        | digits(results(step))
        | standing
        | kept.unwrap_or_default();
    let named = words.digits().filter(|_| step.technique != "naked-single").unwrap_or_default();
    need((named - shown).is_empty(), "each digit that is named drawn")
}

fn names_what_is_drawn(board: &Board, step: &Explanation, words: &Words) -> Verdict {
    if let Some(Candidate { cell, digit }) = step.placement {
        let symbol = board.puzzle.symbol(digit).to_lowercase();
        let claims = [format!("{cell} is {symbol}"), format!("{cell} can only be {symbol}")];
        // The rating's direct steps end "leaves one place for the 5: row 4, column 6."
        let is_left = step.rated.is_some() && words.has(&format!(": {cell}."));
        need(is_left || claims.iter().any(|it| words.has(it)), "the digit said")?;
    }
    let summaries = ["crossed-out", "the cage takes", "the cage needs", "a cell that sees"];
    let is_summed_up = summaries.iter().any(|it| words.has(it));
    need(is_summed_up || cells(&step.eliminations).is_within(words.cells()), "each strike said")?;
    let settles = |struck: &Candidate| {
        let mut left =
            board.within(CellSet::only(struck.cell)).filter(|it| !step.eliminations.contains(it));
        left.all(|it| words.has(&format!("{} is {}", it.cell, it.digit)))
    };
    let is_by_what_stays =
        ["crossed-out notes", "can only be", "must be"].iter().any(|it| words.has(it))
            || step.eliminations.iter().all(settles);
    let named = words.digits().unwrap_or(board.puzzle.size().digits());
    need(
        is_by_what_stays || (digits(&step.eliminations) - named).is_empty(),
        "each struck digit said",
    )?;

    // Links have sentences of their own. Other marks are named by their cells, their unit or cage,
    // or their part in the step.
    let has_parts = !(step.links.is_empty() && step.colours.is_empty() && step.sets.is_empty());
    if has_parts || step.deadly.is_some() || !step.cages.is_empty() || words.has("marked") {
        return Ok(());
    }
    let named_cells = words.units().iter().fold(words.cells(), |all, unit| all | unit.cells());
    let drawn = evidence(board, step);
    let is_in_regions = words.has("the regions at") || words.has("the two diagonals");
    need(is_in_regions || cells(&drawn).is_within(named_cells), "each marked cell named")?;
    let is_by_cells = ["law-of-leftovers", "wxyz-wing"].contains(&step.technique.as_str());
    need(is_by_cells || (digits(&drawn) - named).is_empty(), "each marked digit named")
}

fn names_its_ends(board: &Board, step: &Explanation, link: &Link) -> Verdict {
    let words = Words::new(board.puzzle, &link.sentence);
    let ends = link.from.cells | link.to.cells | cells(&link.also);
    let houses = board.puzzle.units().iter().map(|unit| unit.cells());
    let heads = heads(houses.chain(board.puzzle.cages().iter().map(|cage| cage.cells)));
    let fault = |what: &str| format!("{what}: {}", link.sentence);
    need(
        words.cells().is_within(link.cells()),
        &fault("each cell that a link names shown with it"),
    )?;
    need(
        words.cells().is_within(step.cells | ends | heads),
        &fault("each cell that a link names drawn"),
    )?;
    let named = words.digits().unwrap_or(board.puzzle.size().digits());
    // On the rating's path, a link may tell of a pattern or of cases in place of its premises.
    let tells_more = link.sentence.starts_with("Now ") || link.sentence.starts_with("Then ");
    if step.rated.is_some() && tells_more {
        let is_said = link.to.cells.is_within(words.cells()) && named.contains(link.to.digit);
        return need(is_said, &fault("a link's result named"));
    }
    let sets = step.sets.iter().zip('A'..).filter(|(_, name)| {
        link.sentence.split([' ', ',', '.', '\'']).any(|it| it == name.to_string())
    });
    let (in_sets, of_sets) = sets.fold((CellSet::EMPTY, DigitSet::EMPTY), |all, (set, _)| {
        (all.0 | set.cells, all.1 | set.digits)
    });
    need(ends.is_within(words.cells() | in_sets), &fault("a link's own cells named"))?;
    need(words.cells().is_within(ends | in_sets | heads), &fault("no other cells named"))?;
    let own = digits(&link.also) | [link.from.digit, link.to.digit].into_iter().collect();
    let is_same = (own - named).is_empty() && (named - own - of_sets).is_empty();
    need(words.digits().is_none() || is_same, &fault("a link's own digits named"))
}

fn supposes_aloud(board: &Board, step: &Explanation) -> Verdict {
    for links in step.links.chunk_by(|one, other| one.branch == other.branch) {
        let opening =
            step.branches.get(usize::from(links[0].branch)).ok_or("wanted a supposition")?;
        let (words, supposed) = (Words::new(board.puzzle, opening), links[0].from);
        let is_in_a_set = step.sets.iter().any(|set| supposed.cells.is_within(set.cells));
        need(
            words.has("suppose") && (is_in_a_set || words.cells() == supposed.cells),
            "its cells supposed",
        )?;
        need(
            words.digits().is_none_or(|it| it == DigitSet::only(supposed.digit)),
            "its digit supposed",
        )?;
    }
    Ok(())
}

/// A chain that does not branch has a line of Eureka, with a sign for each link and the same result.
fn has_its_eureka(board: &Board, step: &Explanation) -> Verdict {
    let is_line =
        step.branches.len() == 1 && step.family < Family::Branching && !step.links.is_empty();
    if !is_line || step.technique.starts_with("aligned") {
        return Ok(());
    }
    let (chain, result) = step.eureka.split_once(" => ").ok_or("wanted Eureka notation")?;
    let strong = step.links.iter().filter(|link| link.strong).count();
    let signs = [chain.matches('=').count(), chain.matches('-').count()];
    need(signs == [strong, step.links.len() - strong], "a sign for each link")?;
    need(Words::new(board.puzzle, result).cells() == cells(results(step)), "the result in Eureka")
}
