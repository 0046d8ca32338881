//! The released items of `logic`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_engine::grid::{Candidate, Cell, CellSet, DigitSet, Grid, Unit};
use ninefold_engine::logic::{
    Deduction, Explanation, Link, Mark, NotUnique, Path, Position, Score, ScoreError, State, Step,
    Technique, UnknownTechnique, Unsound,
};

fn _deduction() {
    implements!(Deduction: Clone, Debug, Eq);
    let _: fn(Deduction) -> Technique = |it| it.technique;
    let _: fn(Deduction) -> Score = |it| it.score;
    let _: fn(Deduction) -> Option<Candidate> = |it| it.placement;
    let _: fn(Deduction) -> Vec<Candidate> = |it| it.eliminations;
}

fn _explanation() {
    implements!(Explanation: Clone, Debug, Eq);
    serde!(Explanation);
    let _: fn(Explanation) -> Technique = |it| it.technique;
    let _: fn(Explanation) -> String = |it| it.title;
    let _: fn(Explanation) -> String = |it| it.about;
    let _: fn(Explanation) -> Score = |it| it.score;
    let _: fn(Explanation) -> bool = |it| it.single;
    let _: fn(Explanation) -> String = |it| it.look;
    let _: fn(Explanation) -> CellSet = |it| it.look_cells;
    let _: fn(Explanation) -> String = |it| it.sentence;
    let _: fn(Explanation) -> Vec<Unit> = |it| it.units;
    let _: fn(Explanation) -> CellSet = |it| it.cells;
    let _: fn(Explanation) -> Vec<Mark> = |it| it.marks;
    let _: fn(Explanation) -> Option<Candidate> = |it| it.placement;
    let _: fn(Explanation) -> Vec<Candidate> = |it| it.eliminations;
    let _: fn(Explanation) -> Vec<String> = |it| it.branches;
    let _: fn(Explanation) -> Vec<Link> = |it| it.links;
}

fn _link() {
    implements!(Link: Clone, Debug, Eq);
    serde!(Link);
    let _: fn(Link) -> Mark = |it| it.from;
    let _: fn(Link) -> Mark = |it| it.to;
    let _: fn(Link) -> bool = |it| it.strong;
    let _: fn(Link) -> u8 = |it| it.branch;
    let _: fn(Link) -> Vec<Candidate> = |it| it.also;
    let _: fn(Link) -> String = |it| it.sentence;
}

fn _mark() {
    implements!(Mark: Copy, Debug, Eq, Hash);
    serde!(Mark);
    let _ = |candidate: Candidate, state: State| Mark { candidate, state };
}

fn _state() {
    implements!(State: Copy, Debug, Eq, Hash);
    serde!(State);
    let _ = |(State::On | State::Off | State::Plain): State| ();
    numbered!(State::On, State::Off, State::Plain);
}

fn _not_unique() {
    implements!(NotUnique: Copy, Eq, Error);
    serde!(NotUnique);
    let _ = |(NotUnique::NoSolution | NotUnique::SeveralSolutions): NotUnique| ();
    numbered!(NotUnique::NoSolution, NotUnique::SeveralSolutions);
}

fn _path() {
    implements!(Path: Clone, Debug, Iterator<Item = Step>);
    let _: fn(&Grid) -> Result<Path, NotUnique> = Path::new;
    let _: fn(&Grid, Position) -> Result<Path, Unsound> = Path::resume;
}

fn _step() {
    implements!(Step: Clone, Debug, Eq);
    let _: fn(Step) -> Position = |it| it.position;
    let _: fn(Step) -> Deduction = |it| it.deduction;
    let _: fn(&Step) -> Explanation = Step::explain;
}

fn _unsound() {
    implements!(Unsound: Copy, Eq, Error, From<NotUnique>);
    serde!(Unsound);
    let _: fn(NotUnique) -> Unsound = Unsound::Puzzle;
    let _: fn(CellSet) -> Unsound = Unsound::WrongDigits;
    let _: fn(CellSet) -> Unsound = Unsound::StruckCandidates;
}

fn _position() {
    implements!(Position: Clone, Debug, Eq);
    let _: fn(&Grid) -> Position = Position::new;
    let _: fn(&Grid, &[DigitSet; 81]) -> Position = Position::with_notes;
    let _: fn(&Position) -> &Grid = Position::grid;
    let _: fn(&Position, Cell) -> DigitSet = Position::candidates;
    let _: fn(&mut Position, &Deduction) = Position::apply;
}

fn _score() {
    implements!(Score: Copy, Default, Ord, Hash, Display, Debug, FromStr<Err = ScoreError>);
    serde!(Score);
    const _: Score = Score::BEYOND;
    let _ = |it: Score| matches!(it, Score::BEYOND);
    const_fn!(Score::from_tenths, fn(u8) -> Score);
    const_fn!(Score::tenths, fn(Score) -> u8);
}

fn _score_error() {
    implements!(ScoreError: Clone, Eq, Error);
}

fn _technique() {
    implements!(Technique: Copy, Debug, Ord, Hash, Display, FromStr<Err = UnknownTechnique>);
    serde!(Technique);
    let _ = [
        Technique::FullHouse,
        Technique::HiddenSingle,
        Technique::DirectPointing,
        Technique::DirectClaiming,
        Technique::DirectHiddenPair,
        Technique::NakedSingle,
        Technique::DirectHiddenTriple,
        Technique::Pointing,
        Technique::Claiming,
        Technique::NakedPair,
        Technique::XWing,
        Technique::HiddenPair,
        Technique::NakedTriple,
        Technique::Swordfish,
        Technique::HiddenTriple,
        Technique::XyWing,
        Technique::XyzWing,
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::NakedQuad,
        Technique::Jellyfish,
        Technique::HiddenQuad,
        Technique::Bug,
        Technique::AlignedPair,
        Technique::XCycle,
        Technique::YCycle,
        Technique::XChain,
        Technique::Cycle,
        Technique::ForcingChain,
        Technique::AlignedTriplet,
        Technique::Nishio,
        Technique::MultipleChains,
        Technique::DynamicChains,
        Technique::DynamicPlus,
        Technique::TrialAndError,
    ];
    fn _all() -> impl DoubleEndedIterator<Item = Technique> + Clone + Send + Sync {
        Technique::all()
    }
    const_fn!(Technique::name, fn(Technique) -> &'static str);
    let _: fn(Technique) -> String = Technique::slug;
    const_fn!(Technique::is_single, fn(Technique) -> bool);
    const_fn!(Technique::scores, fn(Technique) -> RangeInclusive<Score>);
    const_fn!(Technique::about, fn(Technique) -> &'static str);
}

fn _unknown_technique() {
    implements!(UnknownTechnique: Clone, Eq, Error);
}
