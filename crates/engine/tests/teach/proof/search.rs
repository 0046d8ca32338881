//! Tries every way to meet a few demands, knowing nothing else of the puzzle but who sees whom.

use ninefold_engine::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use ninefold_engine::teach::Explanation;

use super::board::{each, value};
use super::{Board, Verdict, need};

/// What a step takes for granted.
#[derive(Clone)]
pub struct Demands<'a> {
    board: &'a Board<'a>,
    /// Of each list, one candidate is true.
    choices: Vec<Vec<Candidate>>,
    /// Empty cells whose digits differ, and their sum.
    cages: Vec<(CellSet, i32)>,
    /// Empty cells, each with a factor, and what they come to.
    balance: Option<(Vec<(Cell, i32)>, i32)>,
}

impl<'a> Demands<'a> {
    pub fn new(board: &'a Board<'a>) -> Self {
        Self { board, choices: Vec::new(), cages: Vec::new(), balance: None }
    }

    pub fn one_of(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.choices.push(candidates.into_iter().collect());
        self
    }

    /// Each of the cells holds a digit.
    pub fn cells(self, cells: CellSet) -> Self {
        let board = self.board;
        (cells & board.empty)
            .iter()
            .fold(self, |all, it| all.one_of(board.within(CellSet::only(it))))
    }

    /// Each of the units holds each of the digits.
    pub fn places(mut self, units: &[Unit], digits: DigitSet) -> Self {
        let board = self.board;
        for &unit in units {
            for digit in digits.iter().filter(|&digit| board.lacks(unit, digit)) {
                self = self.one_of(each(board.places(unit.cells(), digit), digit));
            }
        }
        self
    }

    /// The cage is filled, and makes its sum.
    pub fn cage(mut self, cage: &Cage) -> Self {
        let left = cage.sum.map(|sum| i32::from(sum) - self.board.total(cage.cells));
        self.cages.extend(left.map(|left| (cage.cells & self.board.empty, left)));
        self.cells(cage.cells)
    }

    pub fn balance(self, terms: Vec<(Cell, i32)>, total: i32) -> Self {
        let cells = terms.iter().map(|term| term.0).collect();
        Self { balance: Some((terms, total)), ..self.cells(cells) }
    }

    /// They can be met, but not with a struck candidate, nor without the digit that is placed.
    pub fn prove(&self, step: &Explanation) -> Verdict {
        need(self.allow(&[], &[]), "a pattern that can be filled")?;
        if let Some(placed) = step.placement {
            need(!self.allow(&[], &[placed]), &format!("a proof of {placed}"))?;
        }
        (step.eliminations.iter())
            .try_for_each(|&it| need(self.refute(it), &format!("a proof against {it}")))
    }

    pub fn refute(&self, candidate: Candidate) -> bool {
        !self.allow(&[candidate], &[])
    }

    fn allow(&self, truths: &[Candidate], barred: &[Candidate]) -> bool {
        let mut choices = self.choices.clone();
        choices.extend(truths.iter().map(|&truth| vec![truth]));
        choices.iter_mut().for_each(|choice| choice.retain(|it| !barred.contains(it)));
        self.pick_digits(&self.cages, &choices)
    }

    /// Settles which digits each cage holds first, which spares trying all their orders.
    fn pick_digits(&self, cages: &[(CellSet, i32)], choices: &[Vec<Candidate>]) -> bool {
        let Some((&(cells, sum), rest)) = cages.split_first() else {
            return self.fill(choices, &mut Vec::new());
        };
        let digits: Vec<Digit> = self.board.digits_in(cells).iter().collect();
        let subsets =
            (0_u32..1 << digits.len()).filter(|it| it.count_ones() as usize == cells.len());
        let set = |bits: u32| -> DigitSet {
            (0..digits.len()).filter(|at| bits >> at & 1 == 1).map(|at| digits[at]).collect()
        };
        subsets.map(set).filter(|set| set.iter().map(value).sum::<i32>() == sum).any(|set| {
            let mut choices = choices.to_vec();
            for choice in &mut choices {
                choice.retain(|it| !cells.contains(it.cell) || set.contains(it.digit));
            }
            choices.extend(set.iter().map(|it| each(self.board.places(cells, it), it).collect()));
            self.pick_digits(rest, &choices)
        })
    }

    fn fill(&self, choices: &[Vec<Candidate>], taken: &mut Vec<Candidate>) -> bool {
        let Some(narrowest) = choices.iter().min_by_key(|choice| choice.len()) else {
            return self.is_balanced(taken);
        };
        narrowest.iter().any(|&truth| {
            let open = choices.iter().filter(|choice| !choice.contains(&truth));
            let rest: Vec<Vec<Candidate>> = open
                .map(|choice| {
                    choice.iter().copied().filter(|&it| !self.board.are_rivals(it, truth)).collect()
                })
                .collect();
            taken.push(truth);
            let is_met = self.fill(&rest, taken);
            taken.pop();
            is_met
        })
    }

    fn is_balanced(&self, taken: &[Candidate]) -> bool {
        let digit = |cell| value(taken.iter().find(|it| it.cell == cell).unwrap().digit);
        self.balance.as_ref().is_none_or(|(terms, total)| {
            terms.iter().map(|&(cell, factor)| factor * digit(cell)).sum::<i32>() == *total
        })
    }
}
