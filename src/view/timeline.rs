//! The timeline: a plot of the search's depth, which is also the slider that scrubs it.

use std::fmt::Write;

use ninefold_engine::trace::Outlook;
use ninefold_worker::survey_limit;
use yew::prelude::*;

use super::memo::{Drawing, memo};
use super::tag::tag;
use super::widgets::{Ui, text, when_loaded};
use super::words;
use crate::model::Action;
use crate::model::watch::{Command, NOTCHES, Run, Watch};

pub fn view(ui: Ui, watch: &Watch) -> Html {
    let (position, length) = (watch.position(), watch.length().max(1));
    let longest =
        watch.runs.iter().map(|run| &run.outlook).max_by_key(|outlook| outlook.placements);
    let plot = longest.map_or_else(Html::default, |it| {
        when_loaded(|| memo(Plot { outlook: it.clone(), length }))
    });
    let outlook = outlook(watch, watch.pace.rate(ui.model.watch_options.speed));
    html! {
        <div class="timeline">
            { plot }
            <input
                type="range"
                aria-label="Timeline"
                // Of the run and not of the step, so that a screen reader is not told every step.
                aria-valuetext={watch.total().map_or("Length not known yet".into(), |total| words::counted(total, "placement"))}
                max={NOTCHES.to_string()}
                value={(position * NOTCHES).div_ceil(length).to_string()}
                oninput={ui.on_number(|at| Action::Watch(Command::Scrub(at)))}
            />
            { text("p", "", outlook) }
        </div>
    }
}

fn outlook(watch: &Watch, rate: u64) -> String {
    let Some(total) = watch.total() else {
        let why = watch.runs.iter().find_map(given_up).unwrap_or_default();
        return format!("At least {} placements{why}", words::number(watch.length()));
    };
    let all = format!("{} in all", words::number(total));
    match total.saturating_sub(watch.position()) {
        0 => all,
        left => format!("{all} · {} left", words::clock(left.div_ceil(rate))),
    }
}

#[derive(PartialEq)]
struct Plot {
    outlook: Outlook,
    length: u64,
}

/// The area under the least depth of each stretch, and the band up to the greatest.
impl Drawing for Plot {
    fn draw(&self) -> Html {
        when_loaded(|| self.svg())
    }
}

impl Plot {
    fn svg(&self) -> Html {
        let Self { outlook, length } = self;
        // With room above the plot for the label.
        let height =
            outlook.depths.iter().map(|range| u32::from(range.high)).fold(1, u32::max) * 3 / 2 + 1;
        let (mut high, mut low) = (String::new(), String::new());
        let last = outlook.depths.len().saturating_sub(1);
        let x = |index: usize| {
            ((index as u64 + 1) * outlook.stretch).min(outlook.placements) * NOTCHES / length
        };
        for (index, (forth, back)) in
            outlook.depths.iter().zip(outlook.depths.iter().rev()).enumerate()
        {
            let _ = write!(high, "L{} {}", x(index), height - u32::from(forth.high));
            let _ = write!(low, "L{} {}", x(last - index), height - u32::from(back.low));
        }
        let area = tag("path").with_text("d", format!("M0 {height}{high}V{height}z"));
        let band =
            tag("path").with("class", "band").with_text("d", format!("M0 {height}{high}{low}z"));
        let svg = tag("svg").with_text("viewBox", format!("0 0 {NOTCHES} {height}"));
        let svg = svg.with("preserveAspectRatio", "none").with("aria-hidden", "true");
        svg.child(area.html()).child(band.html()).html()
    }
}

/// Why a run's length will never be known, if it will not.
fn given_up(run: &Run) -> Option<String> {
    let limit = survey_limit(run.search().cost());
    let why = || format!(" (the count stops at {} million)", limit / 1_000_000);
    (run.outlook.placements >= limit).then(why)
}

#[cfg(test)]
mod tests {
    use ninefold_engine::puzzle::{Boxes, Layout, Puzzle};
    use ninefold_engine::trace::Method;

    use super::*;

    #[test]
    fn a_count_that_was_given_up_names_the_limit_of_its_own_puzzle() {
        let sixteen = Puzzle::new(Layout::new(Boxes::new(4, 4).unwrap())).unwrap();
        for (puzzle, millions) in [(Puzzle::default(), 200), (sixteen, 50)] {
            let mut run = Run::new(&puzzle, Method::Constrained);
            run.outlook.placements = millions * 1_000_000 - 1;
            assert_eq!(given_up(&run), None);
            run.outlook.placements += 1;
            assert_eq!(given_up(&run), Some(format!(" (the count stops at {millions} million)")));
        }
    }
}
