//! Checks a step against the solution and the notes, and its words against its drawing.

use ninefold_engine::puzzle::{Candidate, Cell, CellSet, Grid, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Family, Mark, State};

/// Someone who follows the steps on their own board, and doubts each.
pub struct Pupil<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: Grid,
    pub progress: Progress,
}

impl Pupil<'_> {
    pub fn board(&self) -> Grid {
        self.progress.board(self.puzzle.givens())
    }

    pub fn take(&mut self, step: &Explanation) {
        let checks = [Self::result, Self::words, Self::drawing, Self::links];
        if let Err(fault) = checks.iter().try_for_each(|check| check(self, step)) {
            panic!("{fault}: {:?} at {:?}\n{step:?}", self.puzzle, self.board());
        }
        step.placement.iter().for_each(|it| self.progress[it.cell].digit = Some(it.digit));
        step.eliminations.iter().for_each(|it| self.progress[it.cell].struck.insert(it.digit));
    }

    fn is_open(&self, Candidate { cell, digit }: Candidate) -> bool {
        let board = self.board();
        let notes = self.puzzle.candidates(&board, cell) - self.progress[cell].struck;
        board.get(cell).is_none() && notes.contains(digit)
    }

    fn result(&self, step: &Explanation) -> Verdict {
        let is_right = |it: &Candidate| self.solution.get(it.cell) == Some(it.digit);
        need(step.placement.is_some() == step.eliminations.is_empty(), "a digit or strikes")?;
        need(step.placement.iter().all(is_right), "the solution's digit")?;
        need(!step.eliminations.iter().any(is_right), "no strike of the solution")?;
        need(step.placement.iter().chain(&step.eliminations).all(|&it| self.is_open(it)), "news")
    }

    fn words(&self, step: &Explanation) -> Verdict {
        let links = step.links.iter().map(|link| &link.sentence);
        for sentence in [&step.sentence, &step.look].into_iter().chain(links) {
            need(sentence.ends_with('.') && sentence.chars().count() <= 200, "a short sentence")?;
            need(![" ,", " .", "  "].iter().any(|gap| sentence.contains(gap)), "no gap in it")?;
        }
        need(!step.about.is_empty() && !step.look_cells.is_empty(), "help")?;
        need(step.single == (step.family == Family::Single), "one idea of a single")
    }

    fn drawing(&self, step: &Explanation) -> Verdict {
        let words = step.sentence.to_lowercase();
        let struck: CellSet = step.eliminations.iter().map(|it| it.cell).collect();
        // Cages and regions are named by their first cells.
        let areas = step.cages.iter().copied().chain(step.units.iter().map(|unit| unit.cells()));
        let heads: CellSet = areas.filter_map(CellSet::first).collect();
        let named = named_cells(self.puzzle, &words);
        need(named.is_within(step.cells | struck | heads), "each cell that is named drawn")?;
        for cage in self.puzzle.cages().iter().filter(|cage| has(&words, &cage.to_string())) {
            need(step.cages.contains(&cage.cells), "each cage that is named drawn")?;
        }
        let mut about_units = words.clone();
        if let Some(Candidate { cell, digit }) = step.placement {
            let symbol = self.puzzle.symbol(digit).to_lowercase();
            let claims =
                [format!("{cell:#} is"), format!("{cell:#} can only be"), format!("{cell} is")];
            need(claims.iter().any(|it| has(&words, &format!("{it} {symbol}"))), "the digit said")?;
            about_units = words.replace(&format!("{cell:#}"), "");
        }
        for unit in self.puzzle.units().iter().filter(|it| has(&about_units, &it.to_string())) {
            need(step.units.contains(unit), "each unit that is named drawn")?;
        }
        let is_summed_up = ["crossed-out", "the cage takes", "the cage needs", "a cell that sees"];
        let is_said = struck.is_within(named) || is_summed_up.iter().any(|it| words.contains(it));
        need(is_said, "each strike said")?;
        let is_sound = |Mark { candidate, .. }: &Mark| {
            self.is_open(*candidate)
                && step.cells.contains(candidate.cell)
                && !step.eliminations.contains(candidate)
        };
        need(step.marks.iter().all(is_sound), "marks on the pattern's notes")
    }

    fn links(&self, step: &Explanation) -> Verdict {
        let mut known: Vec<Mark> = step.links.iter().map(|link| link.from).take(1).collect();
        for link in &step.links {
            let also = link.also.iter().map(|&candidate| Mark { candidate, state: State::Off });
            let premises: Vec<Mark> = also.chain([link.from]).collect();
            need(premises.iter().all(|it| known.contains(it)), "links that rest on earlier ones")?;
            let ends = premises.iter().chain([&link.to]).map(|it| it.candidate.cell);
            let named = named_cells(self.puzzle, &link.sentence);
            let areas: CellSet =
                self.puzzle.units().iter().filter_map(|it| it.cells().first()).collect();
            let ends: CellSet = ends.collect();
            need(ends.is_within(named) && named.is_within(ends | areas), "a link's own cells")?;
            known.push(link.to);
        }
        Ok(())
    }
}

type Verdict = Result<(), String>;

fn need(holds: bool, what: &str) -> Verdict {
    if holds { Ok(()) } else { Err(format!("wanted {what}")) }
}

/// Whether the words have this phrase, and not just the start of a longer number.
fn has(words: &str, phrase: &str) -> bool {
    let is_whole =
        |at: usize| !words[at + phrase.len()..].starts_with(|it: char| it.is_ascii_digit());
    words.match_indices(phrase).any(|(at, _)| is_whole(at))
}

fn named_cells(puzzle: &Puzzle, words: &str) -> CellSet {
    let cell = |word: &str| -> Option<Cell> {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        puzzle.size().cell_at(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1)
    };
    words.split(|it: char| !it.is_ascii_alphanumeric()).filter_map(cell).collect()
}
