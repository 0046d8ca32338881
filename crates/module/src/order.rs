//! The call that makes a puzzle to order.

use ninefold_engine::generate::any::{Kind, Kinds, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::puzzle::Size;
use ninefold_report::generate::{Series, range};
use serde_json::Value;

use crate::failure::{Code, Failure};
use crate::options::{MAX_WHOLE, Options};

/// The first puzzle of the seed's series. JavaScript supplies a seed if the caller has none.
pub fn generate(mut options: Options) -> Result<Value, Failure> {
    options.at_most_one(&["level", "rating", "technique"])?;
    options.at_most_one(&["pattern", "symmetry"])?;
    options.at_most_one(&["pattern", "minimal"])?;
    let order = order(&mut options)?;
    let pattern = options.parsed("pattern", str::parse)?;
    let seed = options.whole("seed", 0..=MAX_WHOLE)?.unwrap_or_default();
    options.finish()?;

    let series =
        Series::new(order, pattern, seed).map_err(|it| Code::ImpossibleOrder.because(it))?;
    let found = (0..series.generator.budget()).find_map(|attempt| series.attempt(0, attempt));
    let generated = found.ok_or_else(|| Code::GaveUp.because(series.generator.out_of_budget()))?;
    Ok(generated.record())
}

fn order(options: &mut Options) -> Result<Order, Failure> {
    let level = options.parsed("level", str::parse)?.map(Target::Level);
    let rating = options.parsed("rating", range)?.map(|(low, high)| Target::Range(low, high));
    let technique = options.parsed("technique", str::parse)?.map(Target::Technique);
    let base = generate::Order::new(level.or(rating).or(technique).unwrap_or(Target::Unrated))
        .with_symmetry(options.parsed("symmetry", str::parse)?.unwrap_or(Symmetry::Rotational))
        .with_minimal(options.flag("minimal")?);

    let size = options.whole("size", 4..=16)?.and_then(|side| Size::new(side as usize));
    let kinds: Kinds = options.list("kind", str::parse::<Kind>)?.into_iter().collect();
    let order = Order::new(base).with_tall(options.flag("tall")?).with_kinds(kinds);
    Ok(size.map_or(order, |size| order.with_size(size)))
}
