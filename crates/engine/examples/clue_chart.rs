//! Draws search effort and ratings against the number of clues, and prints the figures.
//!
//!     cargo run --release -p ninefold-engine --example clue_chart -- docs/clues.svg [17-CLUE-LIST]
//!
//! Chance never yields a unique puzzle with 17 clues, so those come from a list, one to a line.

use std::collections::BTreeMap;
use std::error::Error;

use ninefold_engine::generate::{Generator, Order, Puzzle, Symmetry, Target};
use ninefold_engine::grid::{Cell, Grid};
use ninefold_engine::rating::{Level, rate};
use ninefold_engine::trace::{Method, Search};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Grids for each number of clues.
const SAMPLE: usize = 1000;
/// A search is cut off here, far above every percentile that is drawn.
const CUT_OFF: usize = 2_000_000;
const INK: RGBColor = RGBColor(40, 44, 52);
const ORANGE: RGBColor = RGBColor(200, 90, 10);
const NAVY: RGBColor = RGBColor(30, 80, 170);
const LEVELS: [RGBColor; 6] = [
    RGBColor(222, 233, 246),
    RGBColor(168, 200, 230),
    RGBColor(115, 165, 215),
    RGBColor(65, 125, 195),
    RGBColor(25, 70, 150),
    RGBColor(10, 15, 45),
];

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type ByClues<T> = BTreeMap<usize, T>;

fn main() -> Outcome {
    let mut arguments = std::env::args().skip(1);
    let picture = arguments.next().ok_or("expected the name of the picture to write")?;
    let [any, mut unique] = samples()?;
    if let Some(list) = arguments.next() {
        let text = std::fs::read_to_string(list)?;
        let spread = text.lines().step_by((text.lines().count() / SAMPLE).max(1)).take(SAMPLE);
        unique.insert(17, spread.map(str::parse).collect::<Result<_, _>>()?);
    }
    let [any_effort, unique_effort] = [&any, &unique].map(|grids| {
        grids.iter().map(|(&clues, grids)| (clues, effort(grids))).collect::<ByClues<_>>()
    });
    let mut shares = ByClues::new();
    for (&clues, puzzles) in &unique {
        let share: &mut [f64; 6] = shares.entry(clues).or_default();
        for puzzle in puzzles {
            share[rate(puzzle)?.level as usize] += 100.0 / puzzles.len() as f64;
        }
    }
    println!("clues, placements (median, 95th percentile) for any clues and if unique, % by level");
    for (clues, any) in &any_effort {
        println!("{clues} {any:?} {:?} {:.1?}", unique_effort.get(clues), shares.get(clues));
    }
    let root = SVGBackend::new(&picture, (1100, 460)).into_drawing_area();
    root.fill(&WHITE)?;
    let (left, right) = root.split_horizontally(570);
    draw_effort(&left, &any_effort, &unique_effort)?;
    draw_levels(&right, &shares)?;
    Ok(root.present()?)
}

/// Random cells of solved grids, and unique puzzles: minimal ones with random clues added.
fn samples() -> Outcome<[ByClues<Vec<Grid>>; 2]> {
    let generator = Generator::new(
        Order::new(Target::Unrated).with_symmetry(Symmetry::None).with_minimal(true),
        1,
    )?;
    let mut random = SplitMix64::seed_from_u64(1);
    let (mut any, mut unique) = (ByClues::<Vec<_>>::new(), ByClues::<Vec<_>>::new());
    // So many that 22 clues, which one minimal puzzle in 30 has, still get a full sample.
    for index in 0..40 * SAMPLE as u64 {
        let Puzzle { givens, solution, .. } = generator.puzzle(index)?;
        let mut cells: Vec<_> = Cell::all().collect();
        cells.sort_by_cached_key(|_| random.next_u64());
        for (samples, mut grid) in [(&mut any, Grid::EMPTY), (&mut unique, givens)] {
            let filled = grid.filled();
            for (clues, &cell) in
                (filled.len()..).zip(cells.iter().filter(|&&cell| !filled.contains(cell)))
            {
                let sample = samples.entry(clues).or_default();
                if sample.len() < SAMPLE {
                    sample.push(grid);
                }
                grid.set(cell, solution.get(cell));
            }
        }
    }
    unique.retain(|_, sample| sample.len() == SAMPLE);
    Ok([any, unique])
}

/// The median and the 95th percentile of the placements that the search needs for a solution.
fn effort(grids: &[Grid]) -> [f64; 2] {
    let placements = |grid| Search::new(grid, Method::Constrained).take(CUT_OFF).count();
    let mut counts: Vec<_> = grids.iter().map(placements).collect();
    counts.sort_unstable();
    [50, 95].map(|percent| counts[counts.len() * percent / 100] as f64)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

fn frame<'a, 'b>(area: &'a Area<'b>, title: &str) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.caption(title, font(22)).margin(14).x_label_area_size(48).y_label_area_size(72);
    builder
}

fn draw_effort(area: &Area, any: &ByClues<[f64; 2]>, unique: &ByClues<[f64; 2]>) -> Outcome {
    let mut chart =
        frame(area, "Search effort").build_cartesian_2d(0.0..80.0, (1.0..1e6).log_scale())?;
    let whole = |value: &f64| format!("{value:.0}");
    (chart.configure_mesh().max_light_lines(0).bold_line_style(INK.mix(0.1)).label_style(font(16)))
        .x_desc("Clues")
        .y_desc("Placements to the first solution")
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .draw()?;
    for (efforts, colour, name) in [(unique, NAVY, "One solution"), (any, ORANGE, "Any clues")] {
        for (index, width, measure) in [(0, 3, "median"), (1, 1, "95th percentile")] {
            let style = colour.stroke_width(width);
            let points: Vec<_> =
                efforts.iter().map(|(&clues, effort)| (clues as f64, effort[index])).collect();
            // No line is drawn across clue counts that have no sample.
            for run in points.chunk_by(|a, b| b.0 - a.0 < 1.5) {
                if let &[(x, y)] = run {
                    let beside = font(16).color(&colour).pos(Pos::new(HPos::Left, VPos::Center));
                    chart.draw_series([Text::new(
                        format!("{x} clues, {measure}"),
                        (x + 2.0, y),
                        beside,
                    )])?;
                    chart.draw_series([Circle::new(
                        (x, y),
                        width + 2,
                        if index == 0 { style.filled() } else { style },
                    )])?;
                } else {
                    (chart.draw_series(LineSeries::new(run.iter().copied(), style))?)
                        .label(format!("{name}, {measure}"))
                        .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
                }
            }
        }
    }
    let mut legend = chart.configure_series_labels();
    Ok(legend.position(SeriesLabelPosition::Coordinate(4, 262)).label_font(font(15)).draw()?)
}

fn draw_levels(area: &Area, shares: &ByClues<[f64; 6]>) -> Outcome {
    let mut chart = frame(area, "Levels of puzzles with one solution")
        .build_cartesian_2d(0.0..80.5, 0.0..100.0)?;
    (chart.configure_mesh().disable_mesh().label_style(font(16)))
        .x_desc("Clues")
        .y_desc("Share of puzzles")
        .x_label_formatter(&|clues| format!("{clues:.0}"))
        .y_label_formatter(&|share| format!("{share:.0}%"))
        .draw()?;
    for (level, colour) in Level::all().zip(LEVELS) {
        let bars = shares.iter().filter(|(_, share)| share[level as usize] > 0.0).map(
            |(&clues, share)| {
                let below: f64 = share[level as usize + 1..].iter().sum();
                let corners = [
                    (clues as f64 - 0.5, below),
                    (clues as f64 + 0.5, below + share[level as usize]),
                ];
                Rectangle::new(corners, colour.filled())
            },
        );
        (chart.draw_series(bars)?)
            .label(level.name())
            .legend(move |(x, y)| Rectangle::new([(x, y - 6), (x + 16, y + 6)], colour.filled()));
    }
    let centred = font(15).pos(Pos::new(HPos::Center, VPos::Center));
    let note = [("None has", 54.0), ("fewer", 49.0), ("than 17", 44.0)];
    chart.draw_series(note.map(|(words, y)| Text::new(words, (8.0, y), centred.clone())))?;
    let mut legend = chart.configure_series_labels();
    Ok(legend
        .position(SeriesLabelPosition::MiddleRight)
        .background_style(WHITE)
        .label_font(font(15))
        .draw()?)
}
