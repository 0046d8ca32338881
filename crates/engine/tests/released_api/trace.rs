//! The released items of `trace`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use ninefold_engine::grid::{Candidate, Cell, CellSet, DigitSet, Grid, Unit};
use ninefold_engine::trace::{
    Counters, DepthRange, Ending, Method, Outlook, Pacer, Replay, Report, Search, Step, Survey,
    UnknownMethod,
};

fn _method() {
    implements!(Method: Copy, Debug, Default, Eq, Display, FromStr<Err = UnknownMethod>);
    serde!(Method);
    let _ = [Method::Reading, Method::Constrained, Method::Singles];
    const _: &[Method] = Method::ALL;
    const_fn!(Method::name, fn(Method) -> &'static str);
    const_fn!(Method::description, fn(Method) -> &'static str);
}

fn _unknown_method() {
    implements!(UnknownMethod: Copy, Eq, Error);
    let _: UnknownMethod = UnknownMethod;
}

fn _pacer() {
    implements!(Pacer: Copy, Debug, Eq);
    const _: u32 = Pacer::CLASSIC_RATE;
    let _: fn(u32, u64) -> Pacer = Pacer::new;
    let _: fn(&mut Pacer, u64) -> u64 = Pacer::due;
}

fn _replay() {
    implements!(Replay: Clone, Debug);
    let _: fn(&Grid, Method) -> Replay = Replay::new;
    let _: fn(&Replay) -> &Search = Replay::search;
    let _: fn(&Replay) -> u64 = Replay::position;
    let _: fn(&mut Replay, u64, u64) -> bool = Replay::seek;
    let _: fn(&mut Replay, &Report) = Replay::learn;
}

fn _counters() {
    implements!(Counters: Copy, Debug, Default, Eq);
    serde!(Counters);
    let _: fn(Counters) -> u64 = |it| it.placements;
    let _: fn(Counters) -> u64 = |it| it.tried;
    let _: fn(Counters) -> u64 = |it| it.backtracks;
}

fn _ending() {
    implements!(Ending: Copy, Debug, Eq);
    serde!(Ending);
    let _ = |(Ending::Solved | Ending::NoSolution): Ending| ();
    numbered!(Ending::Solved, Ending::NoSolution);
}

fn _search() {
    implements!(Search: Clone, Debug, Eq, Iterator<Item = Step>);
    let _: fn(&Grid, Method) -> Search = Search::new;
    let _: fn(&Search) -> Method = Search::method;
    let _: fn(&Search) -> &Grid = Search::grid;
    let _: fn(&Search, Cell) -> DigitSet = Search::candidates;
    let _: fn(&Search) -> Counters = Search::counters;
    let _: fn(&Search) -> &[u64; 81] = Search::heat;
    let _: fn(&Search) -> usize = Search::depth;
    let _: fn(&Search) -> CellSet = Search::guesses;
    let _: fn(&Search) -> Option<Step> = Search::step;
    let _: fn(&Search) -> Option<Cell> = Search::dead_end;
    let _: fn(&Search) -> Option<Ending> = Search::ending;
}

fn _step() {
    implements!(Step: Copy, Debug, Eq, Display);
    let _: fn(Step) -> Candidate = |it| it.placed;
    let _: fn(Step) -> DigitSet = |it| it.options;
    let _: fn(Step) -> Option<Unit> = |it| it.unit;
    let _: fn(Step) -> CellSet = |it| it.retreated;
    let _: fn(&Step) -> bool = Step::is_guess;
}

fn _depth_range() {
    implements!(DepthRange: Copy, Debug, Eq);
    serde!(DepthRange);
    let _ = |low: u8, high: u8| DepthRange { low, high };
}

fn _outlook() {
    implements!(Outlook: Clone, Debug, Default, Eq);
    serde!(Outlook);
    let _: fn(Outlook) -> u64 = |it| it.placements;
    let _: fn(Outlook) -> Option<Ending> = |it| it.ending;
    let _: fn(Outlook) -> Vec<DepthRange> = |it| it.depths;
    let _: fn(Outlook) -> u64 = |it| it.stretch;
}

fn _report() {
    implements!(Report: Clone, Debug, Eq);
    serde!(Report);
    let _: fn(Report) -> Outlook = |it| it.outlook;
}

fn _survey() {
    implements!(Survey: Clone, Debug);
    let _: fn(&Grid, Method) -> Survey = Survey::new;
    let _: fn(&mut Survey, u64) -> Report = Survey::run;
}
