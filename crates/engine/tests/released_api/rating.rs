//! The released items of `rating`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::{NotUnique, Score, Technique};
use ninefold_engine::rating::{Level, Rating, UnknownLevel, rate};

fn _free_items() {
    let _: fn(&Grid) -> Result<Rating, NotUnique> = rate;
}

fn _level() {
    implements!(Level: Copy, Debug, Ord, Hash, Display, FromStr<Err = UnknownLevel>);
    serde!(Level);
    let _ = |(Level::Easy
             | Level::Medium
             | Level::Hard
             | Level::Expert
             | Level::Master
             | Level::Extreme): Level| ();
    numbered!(
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Master,
        Level::Extreme
    );
    fn _all() -> impl DoubleEndedIterator<Item = Level> + Clone + Send + Sync {
        Level::all()
    }
    let _: fn(Score) -> Level = Level::of;
    const_fn!(Level::scores, fn(Level) -> RangeInclusive<Score>);
    const_fn!(Level::name, fn(Level) -> &'static str);
    const_fn!(Level::slug, fn(Level) -> &'static str);
}

fn _unknown_level() {
    implements!(UnknownLevel: Clone, Eq, Error);
}

fn _rating() {
    implements!(Rating: Copy, Debug, Eq, Display);
    serde!(Rating);
    let _: fn(Rating) -> Score = |it| it.er;
    let _: fn(Rating) -> Score = |it| it.ep;
    let _: fn(Rating) -> Score = |it| it.ed;
    let _: fn(Rating) -> Level = |it| it.level;
    let _: fn(Rating) -> Technique = |it| it.hardest;
}
