//! The jobs that make one puzzle: to an order, or to fill a pattern.

use ninefold_engine::generate::any::{Generator, Order};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::rating::Level;

use crate::jobs::Tell;
use crate::reply::{Answer, Failure, News};

pub fn generate(order: Order, seed: u64, tell: Tell) -> Result<Answer, Failure> {
    let generator =
        Generator::new(order, seed).map_err(|why| Failure::Impossible(why.to_string()))?;
    search(&generator, tell)
}

pub fn fill_pattern(
    cells: &str,
    level: Option<Level>,
    seed: u64,
    tell: Tell,
) -> Result<Answer, Failure> {
    let order = generate::Order::new(level.map_or(Target::Unrated, Target::Level)).into();
    let pattern = cells.parse().or(Err(Failure::Unfit))?;
    let generator = Generator::with_pattern(order, pattern, seed)
        .map_err(|why| Failure::Impossible(format!("{why}.")))?;
    let advice = match level {
        Some(_) => "Try again, choose any level, or change the pattern.",
        None => "Try again, or add clues where the pattern is emptiest.",
    };
    let nothing =
        |_| Failure::Impossible(format!("no puzzle with this pattern turned up. {advice}"));
    search(&generator, tell).map_err(nothing)
}

fn search(generator: &Generator, tell: Tell) -> Result<Answer, Failure> {
    let budget = generator.budget();
    let mut told = 0;
    let made = (0..budget).find_map(|attempt| {
        let percent = attempt * 100 / budget;
        if percent != told {
            told = percent;
            tell(News::Searching(percent));
        }
        generator.attempt(0, attempt)
    });
    Ok(Answer::Generated(made.ok_or(Failure::OutOfBudget)?.into()))
}
