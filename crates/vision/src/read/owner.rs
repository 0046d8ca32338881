//! Tells the player's digits from the clues: on paper by the hand, on a screen by the ink.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::grid::{Cell, CellSet, Digit, Grid};

use super::costs::asymmetry;
use super::glyph::Glyph;
use super::hand;
use super::ink::{Ink, paper};
use super::search::solution;
use crate::colour::Colour;
use crate::statistics::{median, quantile};

/// Odds that leave no doubt, though the search may still overrule them.
const SURE: f32 = 3.8;
/// Odds that leave a doubt.
const UNSURE: f32 = 1.0;
/// Inks or grounds that are further apart than this differ to the eye.
const APART: f32 = 22.0;

struct Digits<'a> {
    board: Grid,
    inks: &'a [Ink],
    paper: Colour,
    is_screenshot: bool,
}

/// For each cell, the odds that its digit is the player's.
pub fn own_odds(glyphs: &[Glyph], inks: &[Ink]) -> [f32; 81] {
    let mut board = Grid::EMPTY;
    for cell in Cell::all().filter(|cell| glyphs[cell.index()].is_digit()) {
        board.set(cell, Digit::new(glyphs[cell.index()].value() as u8));
    }
    let is_screenshot = is_evenly_lit(inks);
    let Some(mut odds) = hand::odds(glyphs, inks) else {
        // The clues are in a font that looks written, or were copied out by hand.
        return [-2.0 * UNSURE; 81];
    };
    odds = odds.map(|odds| odds.clamp(-SURE, SURE));
    let is_typeset = is_screenshot && are_equally_tall(board.filled(), inks);
    let looks_written = |cell: &Cell| glyphs[cell.index()].looks_written();
    if board.filled().iter().filter(looks_written).count() > 2 && !is_typeset {
        return odds;
    }
    if is_screenshot {
        // An app's highlights make print differ from print.
        Cell::all()
            .filter(|cell| is_typeset || !looks_written(cell))
            .for_each(|cell| odds[cell.index()] = -SURE);
    }
    let digits = Digits { board, inks, paper: paper(inks), is_screenshot };
    for (cell, by_ink) in digits.odds_by_ink() {
        odds[cell.index()] = by_ink;
    }
    odds
}

fn are_equally_tall(digits: CellSet, inks: &[Ink]) -> bool {
    let heights = || digits.iter().map(|cell| inks[cell.index()].height);
    let usual = median(heights());
    heights().all(|height| (height - usual).abs() < 0.1 * usual)
}

/// Whether many cells have just the same ground, as no camera would give them.
fn is_evenly_lit(inks: &[Ink]) -> bool {
    let twins =
        |one: &Ink| inks.iter().filter(|it| (it.ground - one.ground).length() < 1.5).count();
    inks.iter().any(|ink| twins(ink) >= 25)
}

impl Digits<'_> {
    /// The odds for each digit that does not look like the clues.
    fn odds_by_ink(&self) -> Vec<(Cell, f32)> {
        let groups = group(self.board.filled(), APART, |cell| self.look(cell));
        let lit = groups
            .iter()
            .filter(|&&group| self.is_lit(group))
            .fold(CellSet::EMPTY, |all, &it| all | it);
        let plain = groups.iter().filter(|&&group| (group & lit).is_empty());
        let scored = plain.map(|&group| (self.likeness_to_clues(group, lit), group));
        let Some((_, inked)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Vec::new() };
        let (clues, lit) = match self.shaded(inked, lit) {
            Some(split) => split,
            None => (self.bold(inked, lit).unwrap_or(inked), lit),
        };

        let own = self.board.filled() - clues - lit;
        // A camera's colours are less to be trusted, and a stray one least of all.
        let certainty = if self.is_screenshot || own.len() > 2 { SURE } else { UNSURE };
        let if_lit = if own.is_empty() { -2.0 * UNSURE } else { -UNSURE };
        let distance = |cell, to: CellSet| {
            to.iter()
                .map(|it| (self.look(it) - self.look(cell)).length())
                .fold(f32::INFINITY, f32::min)
        };
        let like_own: CellSet =
            lit.iter().filter(|&cell| 2.0 * distance(cell, own) < distance(cell, clues)).collect();
        [
            (own, certainty),
            (like_own, UNSURE),
            (lit - like_own, if_lit),
            (self.off_colour(clues), -2.0 * UNSURE),
        ]
        .into_iter()
        .flat_map(|(cells, odds)| cells.iter().map(move |cell| (cell, odds)))
        .collect()
    }

    /// Those whose ink is too like the rest to be another, and yet not quite the same.
    fn off_colour(&self, clues: CellSet) -> CellSet {
        let usual = Colour::median(&clues.iter().map(|cell| self.look(cell)).collect::<Vec<_>>());
        let distance = |cell| (self.look(cell) - usual).length();
        let most = (3.5 * median(clues.iter().map(distance))).max(0.6 * APART);
        clues.iter().filter(|&cell| self.is_screenshot && distance(cell) > most).collect()
    }

    fn ink(&self, cell: Cell) -> Ink {
        self.inks[cell.index()]
    }

    /// A digit's ink, scaled so that distances are as telling in every direction.
    fn look(&self, cell: Cell) -> Colour {
        let ink = self.ink(cell);
        // A thin stroke is paler than its ink, so a difference in grey counts for less.
        if self.is_screenshot {
            ink.colour.tint() + Colour([0.3 * ink.colour.grey(); 3])
        } else {
            ink.tint()
        }
    }

    /// Whether an app has recoloured these for the moment, which hides whose they are: every
    /// digit like the selected one, or the digit of the selected cell.
    fn is_lit(&self, group: CellSet) -> bool {
        let Some(digit) = self.one_digit(group) else { return false };
        let most_of_them = group.len() > 1 && group.len() + 1 >= self.board.cells_with(digit).len();
        let stands_out =
            group.iter().all(|cell| (self.ink(cell).ground - self.paper).length() > 4.0 * APART);
        most_of_them || stands_out
    }

    fn one_digit(&self, cells: CellSet) -> Option<Digit> {
        self.board.get(cells.first()?).filter(|&it| (cells - self.board.cells_with(it)).is_empty())
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        solution(&self.only(cells)).is_some()
    }

    fn only(&self, cells: CellSet) -> Grid {
        (!cells).iter().fold(self.board, |grid, cell| grid.with(cell, None))
    }

    /// Clues make a puzzle, often a symmetric one, and tend to have the plainer and stronger ink.
    fn likeness_to_clues(&self, group: CellSet, lit: CellSet) -> f32 {
        let typical =
            |measure: fn(Ink) -> f32| median(group.iter().map(|cell| measure(self.ink(cell))));
        let points = |earned: bool, points: f32| if earned { points } else { 0.0 };
        (group.len() + lit.len()).min(MIN_GIVENS) as f32
            + points(self.is_puzzle(group | lit), 4.0)
            + points(asymmetry(group).len() <= lit.len(), 2.0)
            - points(group.len() > 50, 1.0)
            + typical(|ink| ink.contrast() / 250.0 - ink.colour.tint().length().min(60.0) / 30.0)
    }

    /// The clues and the lit digits, if an app marks clues by a ground that no blank cell has.
    fn shaded(&self, inked: CellSet, mut lit: CellSet) -> Option<(CellSet, CellSet)> {
        let grounds = group(CellSet::ALL, APART / 5.0, |cell| self.ink(cell).ground);
        let mut clues = CellSet::EMPTY;
        // A highlight over the selected row gives the clues a second ground.
        for cells in grounds.into_iter().filter(|&it| (it - self.board.filled()).is_empty()) {
            let gained = if self.one_digit(cells).is_some() { &mut lit } else { &mut clues };
            *gained |= cells & inked;
        }
        let splits = !(inked - clues - lit).is_empty() && clues.len() + lit.len() <= 50;
        (self.is_screenshot && splits && self.is_puzzle(clues | lit)).then_some((clues, lit))
    }

    /// The clues, if an app marks them by a heavier stroke.
    fn bold(&self, inked: CellSet, lit: CellSet) -> Option<CellSet> {
        let stroke = |cell| self.ink(cell).stroke;
        let strokes = || inked.iter().map(stroke).collect::<Vec<f32>>();
        let (thinnest, bold) = (quantile(strokes(), 0.0), quantile(strokes(), 0.85));
        let thin: CellSet =
            inked.iter().filter(|&cell| stroke(cell) < (thinnest + 0.95 * bold) / 2.0).collect();
        let clues = inked - thin;
        // A font's own digits differ a little in weight, but then all of a kind differ alike.
        let has_bold_twin = |cell: Cell| {
            self.board.get(cell).is_some_and(|digit| {
                (self.board.cells_with(digit) & clues)
                    .iter()
                    .any(|twin| stroke(twin) > 1.18 * stroke(cell))
            })
        };
        let is_second_weight =
            2 * thin.iter().filter(|&cell| has_bold_twin(cell)).count() > thin.len();
        (self.is_screenshot && is_second_weight && self.is_puzzle(clues | lit)).then_some(clues)
    }
}

/// Joins the two groups of cells whose mean colours are nearest, until all are `apart`.
fn group(cells: CellSet, apart: f32, colour: impl Fn(Cell) -> Colour) -> Vec<CellSet> {
    let mut groups: Vec<(CellSet, Colour)> =
        cells.iter().map(|it| (CellSet::only(it), colour(it))).collect();
    loop {
        let pairs = (0..groups.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let distances = pairs.map(|(a, b)| ((groups[a].1 - groups[b].1).length(), a, b));
        match distances.filter(|pair| pair.0 < apart).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, first, later)) => {
                let joined = groups.swap_remove(later).0 | groups[first].0;
                groups[first] = (joined, Colour::mean(joined.iter().map(&colour)));
            }
            None => return groups.into_iter().map(|(cells, _)| cells).collect(),
        }
    }
}
