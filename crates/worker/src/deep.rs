//! The rating past 9.5+, and the step that gives it.

use ninefold_engine::logic::{Score, Step};
use ninefold_engine::puzzle::{Progress, Puzzle};
use ninefold_engine::rating::rate_deep;
use ninefold_engine::teach::{self, Explanation};
use serde::{Deserialize, Serialize};

use crate::jobs::Tell;
use crate::reply::{Answer, Failure, News};

/// The step that gives a rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hardest {
    /// What has been done before it.
    pub progress: Progress,
    /// The step.
    pub nest: Nest,
}

/// A step, with the inner chains that its links rest on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nest {
    /// The step.
    pub step: Explanation,
    /// For each of its links, the inner chain if it has one.
    pub inner: Vec<Option<Box<Nest>>>,
}

impl Nest {
    fn of(puzzle: &Puzzle, found: &Step) -> Self {
        let step = teach::rating_step(puzzle, found);
        let inner = |link| Some(Self::of(puzzle, &found.inner(link)?).into());
        Self { inner: (0..step.links.len()).map(inner).collect(), step }
    }

    /// The inner chain of this link.
    pub fn behind(&self, link: usize) -> Option<&Self> {
        self.inner.get(link)?.as_deref()
    }
}

pub(crate) fn rate(puzzle: &Puzzle, tell: Tell) -> Result<Answer, Failure> {
    let givens = puzzle.classic().ok_or(Failure::Unfit)?;
    // The page is drawn again for each piece of news, so it hears only of a higher score.
    let mut told = Score::from_tenths(Score::BEYOND.tenths());
    let deep = rate_deep(&givens, |headway| {
        if headway.at_least > told {
            told = headway.at_least;
            tell(News::AtLeast(headway.at_least));
        }
    });
    let deep = deep.or(Err(Failure::Unfit))?;
    let hardest = deep.hardest.map(|step| {
        let progress = teach::progress_before(puzzle, &step);
        Hardest { progress, nest: Nest::of(puzzle, &step) }.into()
    });
    Ok(Answer::RatedDeeply(deep.rating.into(), hardest))
}

#[cfg(test)]
mod tests {
    use ninefold_engine::puzzle::{Boxes, Grid, Layout, Size};
    use ninefold_engine::teach::State;

    use super::*;

    /// Arto Inkala's of 2012.
    const FAMOUS: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    fn classic(line: &str) -> Puzzle {
        Puzzle::default().with_givens(Grid::from_line(line, Size::NINE).unwrap())
    }

    #[test]
    fn the_score_rises_to_the_rating_and_each_inner_chain_proves_its_link() {
        let (puzzle, mut news) = (classic(FAMOUS), Vec::new());
        let answer = rate(&puzzle, &mut |told| news.push(told));
        let Ok(Answer::RatedDeeply(rating, Some(hardest))) = answer else { panic!("{answer:?}") };
        assert_eq!(rating.to_string(), "Extreme 10.7 · Nested chains");
        assert_eq!(news.last(), rating.er.map(News::AtLeast).as_ref());
        assert!(news.windows(2).all(|pair| pair[0] != pair[1]));

        let Hardest { progress, nest } = *hardest;
        let candidates = progress.candidates(&puzzle);
        assert_eq!(nest.step.rated.map(|(_, score)| score), rating.er);
        assert!(!progress.digits().filled().meets(puzzle.givens().filled()));
        assert!(nest.inner.iter().any(Option::is_some));
        for (index, link) in nest.step.links.iter().enumerate() {
            let to = link.to.candidates().next().unwrap();
            assert!(candidates[to.cell.index()].contains(to.digit), "{}", link.sentence);
            assert_eq!(nest.behind(index).is_some(), link.sentence.contains("inner chain"));
            let Some(Nest { step, .. }) = nest.behind(index) else { continue };
            let is_displaced = step.placement.is_some_and(|it| {
                (it.cell == to.cell) != (it.digit == to.digit)
                    && (it.cell == to.cell || puzzle.peers(it.cell).contains(to.cell))
            });
            assert_eq!(link.to.state, State::Off);
            assert!(step.eliminations.contains(&to) || is_displaced, "{}", link.sentence);
        }
    }

    #[test]
    fn a_puzzle_with_no_place_on_the_scale_is_unfit() {
        let small = Puzzle::new(Layout::new(Boxes::new(2, 2).unwrap())).unwrap();
        for puzzle in [small, classic(&FAMOUS.replacen('8', ".", 1))] {
            assert_eq!(rate(&puzzle, &mut |_| {}), Err(Failure::Unfit));
        }
    }
}
