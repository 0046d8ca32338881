//! How a released `Score` behaves, whatever it holds inside.

use std::ops::RangeInclusive;

use ninefold_engine::generate::ratings;
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;

fn span(scores: RangeInclusive<Score>) -> String {
    format!("{}-{}", scores.start(), scores.end())
}

#[test]
fn tenths_read_back_and_255_is_beyond() {
    assert!((0..255).all(|tenths| Score::from_tenths(tenths).tenths() == tenths));
    assert_eq!(Score::from_tenths(255), Score::BEYOND);
    assert_eq!(Score::BEYOND.tenths(), 95);
    assert_eq!(Score::default(), Score::from_tenths(0));
}

#[test]
fn scores_sort_by_their_tenths_with_beyond_last() {
    let scores: Vec<_> = (0..255).map(Score::from_tenths).chain([Score::BEYOND]).collect();
    assert!(scores.is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn scores_print_and_parse() {
    for (tenths, text) in [(0, "0.0"), (42, "4.2"), (95, "9.5"), (200, "20.0"), (255, "9.5+")] {
        let score = Score::from_tenths(tenths);
        assert_eq!(format!("{score} {score:?}"), format!("{text} {text}"));
        assert_eq!(text.parse(), Ok(score));
    }
    assert!("25.5".parse::<Score>().is_err());
}

#[test]
fn levels_keep_their_scores() {
    let spans: Vec<_> = Level::all().map(|level| span(level.scores())).collect();
    assert_eq!(spans, ["1.0-1.5", "1.6-2.5", "2.6-4.4", "4.5-6.1", "6.2-7.5", "7.6-9.5+"]);
    assert_eq!(Level::of(Score::BEYOND), Level::Extreme);
}

#[test]
fn techniques_keep_their_slugs_scores_and_order() {
    let mut techniques = Vec::new();
    for line in include_str!("techniques.txt").lines() {
        let technique: Technique = line.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(format!("{} {}", technique.slug(), span(technique.scores())), line);
        techniques.push(technique);
    }
    assert!(techniques.is_sorted());
}

#[test]
fn the_generator_offers_the_same_ratings() {
    let tenths = [12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42];
    let tenths = tenths.into_iter().chain(44..=54).chain(56..=62).chain(65..=107);
    let released: Vec<_> = tenths.map(Score::from_tenths).chain([Score::BEYOND]).collect();
    assert_eq!(ratings().collect::<Vec<_>>(), released);
}

#[test]
#[cfg(feature = "serde")]
fn serde_writes_the_tenths_and_255_for_beyond() {
    for tenths in 0..=255 {
        let (score, json) = (Score::from_tenths(tenths), tenths.to_string());
        assert_eq!(serde_json::to_string(&score).unwrap(), json);
        assert_eq!(serde_json::from_str::<Score>(&json).unwrap(), score);
    }
    assert!(serde_json::from_str::<Score>("256").is_err());
}
