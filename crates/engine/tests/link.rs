//! Ninefold's own links.

use ninefold_engine::format;
use ninefold_engine::link::{
    Damaged, ExplainView, Foreign, Link, Moment, Origin, Path, SolveView, View,
};
use ninefold_engine::puzzle::{CellSet, Progress, Puzzle};
use ninefold_engine::teach::{Technique, Techniques};

use crate::kinds;

const P: &str = "402100080000000205010000000000806709960040050005027000076000500040000020000010060";

fn position() -> String {
    format!("{:0<81}-15n379x", "05")
}

fn read(rest: &str) -> Link {
    Link::from_query(&format!("?p={P}{rest}")).unwrap()
}

#[test]
fn each_view_is_written_as_it_was_read() {
    let play = format!("&view=play&pos={}", position());
    let views = [
        "",
        "&view=solution",
        "&view=solution&solution=3",
        "&reveal=12-99",
        "&view=watch",
        "&view=watch&method=reading&step=0",
        "&view=watch&method=race&step=end",
        "&view=watch&step=18446744073709551615",
        "&view=explain",
        "&view=explain&path=rating&step=1",
        "&view=explain&path=short",
        "&view=explain&path=short-position&off=x-wing.unique-rectangle&step=7",
        "&view=explain&path=position&step=end",
        &play,
    ];
    for view in views {
        assert_eq!(read(view).to_string(), format!("?p={P}{view}"));
    }
    assert_eq!(Link::from_query("?new").unwrap().to_string(), "");
}

#[test]
fn a_step_with_no_path_is_the_ratings_and_counts_from_the_givens() {
    let step = Some(Moment::At(4));
    let rating = |origin| {
        View::Explain(ExplainView { path: Some(Path::Rating), origin, step, hardest: false })
    };
    assert_eq!(read("&view=explain&step=4").view, rating(Origin::Givens));
    assert_eq!(read("&view=explain&path=position&step=4").view, rating(Origin::Position));
    assert_eq!(read("&view=explain").view, View::Explain(ExplainView::default()));
}

#[test]
fn the_hardest_step_lies_over_any_path() {
    for steps in ["", "&path=short&step=4"] {
        let view = format!("&view=explain&hardest=1{steps}");
        let View::Explain(under) = read(&format!("&view=explain{steps}")).view else { panic!() };
        assert_eq!(read(&view).view, View::Explain(ExplainView { hardest: true, ..under }));
        assert_eq!(read(&view).to_string(), format!("?p={P}{view}"));
    }
}

#[test]
fn another_kind_has_only_the_short_path() {
    let code = games().next().unwrap().puzzle.code();
    let view = |rest| Link::from_query(&format!("?k={code}&view=explain{rest}")).unwrap().view;
    assert_eq!(view("&step=4"), view("&path=short&step=4"));
    assert_eq!(view("&path=position&step=4"), view("&path=short-position&step=4"));
}

#[test]
fn a_technique_that_this_release_does_not_know_is_passed_over() {
    let View::Explain(view) = read("&view=explain&path=short&off=exocet.x-wing.").view else {
        panic!("it is not Explain's")
    };
    assert_eq!(view.path, Some(Path::Short(Techniques::from_iter([Technique::XWing]))));
}

#[test]
fn odd_values_are_passed_over_and_damage_is_told() {
    assert_eq!(read("&view=dance&solution=-1&reveal=00-1"), read(""));
    assert_eq!(read("&view=watch&method=%3Cb&step=x"), read("&view=watch"));
    assert_eq!(read("&view=play&pos=%FF").progress, Some(Err(Damaged)));
    assert_eq!(Link::from_query(&format!("?p={}.", &P[..80])), Err(Foreign));
}

/// Each puzzle that is not classic, with the solution's digit and some notes in its last empty cell.
fn games() -> impl Iterator<Item = Link> {
    let others = kinds::samples().into_iter().filter(|sample| !sample.puzzle.is_classic());
    others.filter_map(|kinds::Sample { puzzle, solution, .. }| {
        let cell = (puzzle.cells() - puzzle.givens().filled()).iter().last()?;
        let mut progress = Progress::default();
        progress[cell].digit = solution?.get(cell);
        progress[cell].notes = puzzle.size().digits();
        Some(Link { puzzle, progress: Some(Ok(progress)), view: View::Play })
    })
}

#[test]
fn another_kind_never_travels_as_a_classic_puzzle() {
    for game in games() {
        let revealed = game.puzzle.cells().iter().last().map(CellSet::only).unwrap();
        let view = View::Solve(SolveView { revealed, ..SolveView::default() });
        for link in [Link::new(game.puzzle.clone(), view), game] {
            let query = link.to_string();
            assert!(query.starts_with("?k=") && !query.contains("&p="), "{query}");
            assert!(query[1..].chars().all(|c| c.is_ascii_alphanumeric() || "=&-".contains(c)));
            assert_eq!(Link::from_query(&query), Ok(link));
        }
    }
}

#[test]
fn a_damaged_code_is_not_taken_for_another_puzzle() {
    for Link { puzzle, .. } in games() {
        let code = puzzle.code();
        for end in 1..code.len() {
            assert_eq!(Link::from_query(&format!("?k={}&p={P}", &code[..end])), Err(Foreign));
        }
    }
}

#[test]
fn a_link_in_a_text_brings_its_view_and_progress_wherever_its_puzzle_stands() {
    for game in games().chain([read(&format!("&view=play&pos={}", position()))]) {
        let query = game.to_string();
        let (puzzle, rest) = query[1..].split_once('&').unwrap();
        let link = format!("https://example.org/{query}");
        let escaped = link.replace('?', "%3F").replace('&', "%26").replace('=', "%3D");
        let texts = [
            format!("https://example.org/?utm_source=chat&{puzzle}&{rest}"),
            format!("https://example.org/?{rest}&{puzzle}#top"),
            format!("Have a go ({link}), it is neat."),
            format!("> It is here:\n> {link}.\n"),
            format!("See https://example.org/about?view=watch and {link}"),
            format!("<a href=\"{0}\">{0}</a>", link.replace('&', "&amp;")),
            format!("https://mail.example.org/away?to={escaped}&view=watch"),
        ];
        for text in texts {
            let puzzle = format::any::read(text.as_bytes()).unwrap().remove(0).unwrap();
            assert_eq!(Link::in_text(&text, puzzle), game, "{text}");
        }
    }
    assert_eq!(Link::in_text(P, Puzzle::from_code(P).unwrap()), read(""));
}
