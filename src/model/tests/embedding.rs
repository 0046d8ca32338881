//! The page inside someone else's, and the code that puts it there.

use ninefold_engine::link::{Lineup, Moment};
use ninefold_worker::Request;

use super::page::Browser;
use super::*;
use crate::model::embed::Lack;
use crate::model::trail::Entry;
use crate::model::watch::{self, Watch};
use crate::model::{Effect, Event, export, import, update};

fn embedded(query: &str) -> Page {
    let mut browser = Browser::default();
    browser.embedded = true;
    browser.visit(query)
}

fn search(page: &Page) -> &Watch {
    assert_eq!(page.model.tab, Tab::Watch);
    page.model.open.watch.as_ref().unwrap()
}

/// The query in the code that Share copies.
fn copied_query(page: &mut Page) -> String {
    page.act(Action::Export(export::Command::Share));
    page.act(Action::Export(export::Command::CopyEmbedCode));
    let address = page.copied.split('"').nth(1).unwrap();
    address.strip_prefix(SITE).unwrap().replace("&amp;", "&")
}

#[test]
fn it_keeps_the_links_method_speed_and_moment_and_hands_them_on() {
    let query = link_to(PUZZLE, "&view=watch&method=race&step=40&speed=4");
    let mut page = embedded(&format!("{query}&embed"));
    assert_eq!((search(&page).lineup, search(&page).position()), (Lineup::Race, 40));
    assert_eq!(page.model.link_out(), format!("{SITE}{query}"));
    page.type_keys(" ");
    page.wait(2_000, 0);
    assert_eq!(search(&page).position(), 48);
    assert_eq!(Page::open(&query).model.watch_options.speed, Some(4));
}

#[test]
fn a_speed_that_is_not_offered_is_rounded_up_and_nonsense_is_ignored() {
    let speeds =
        [("0", Some(1)), ("10", Some(15)), ("20001", None), ("max", None), ("-1", Some(50))];
    for (asked, speed) in speeds {
        let page = embedded(&link_to(PUZZLE, &format!("&speed={asked}&embed")));
        assert_eq!(page.model.watch_options.speed, speed, "{asked}");
    }
}

#[test]
fn only_a_link_to_watch_plays_by_itself_and_only_one_to_the_solution_shows_it() {
    assert!(search(&embedded(&link_to(PUZZLE, "&view=watch&embed"))).is_playing());
    assert!(search(&embedded(&link_to(PUZZLE, "&view=solution&embed"))).has_ended());
    let links = [link_to(PUZZLE, ""), link_to(PUZZLE, "&view=explain"), link_with(PUZZLE, "05")];
    for query in links {
        let page = embedded(&format!("{query}&embed"));
        assert_eq!((search(&page).position(), page.tick), (0, None), "{query}");
    }
}

#[test]
fn every_kind_is_searched_and_none_is_rated() {
    for sample in samples::all().filter(|sample| sample.count == 1) {
        let mut page = embedded(&(samples::query(&sample.puzzle, Tab::Solve) + "&embed"));
        page.type_keys(" ");
        page.wait(100, 0);
        assert_eq!((page.model.puzzle(), page.model.lack()), (&sample.puzzle, None));
        assert!(search(&page).position() > 0, "{}", sample.json);
        assert!(!page.started.iter().any(|job| matches!(job, Request::Rate(_))));
    }
}

#[test]
fn nothing_changes_the_puzzle_or_leaves_the_search() {
    // On an empty board the whole page takes any digit for a clue.
    for line in [PUZZLE, &"0".repeat(81)] {
        let mut page = embedded(&link_to(line, "&view=watch&step=0&embed"));
        page.enter(cell(1, 2), 5);
        page.type_keys("5.0?olsmrthnp");
        page.paste(HARD);
        let others = [
            Action::Key(Key::Delete),
            Action::Key(Key::Undo),
            Action::Tab(Tab::Play),
            Action::Dialog(Some(Dialog::New)),
            Action::Import(import::Command::Submit),
            Action::Navigated(Entry { query: link_to(HARD, ""), state: String::new() }),
        ];
        others.into_iter().for_each(|action| page.act(action));
        assert_eq!((page.givens(), page.own()), (grid(line), Grid::EMPTY));
        assert_eq!((search(&page).position(), page.model.dialog), (0, None));
        page.type_keys("kkkj");
        assert_eq!(search(&page).position(), 2);
    }
}

#[test]
fn it_leaves_history_storage_focus_and_sleep_alone() {
    let query = link_to(PUZZLE, "&view=watch&step=3&embed");
    let mut page = embedded(&query);
    let play = Action::Watch(watch::Command::PlayOrPause);
    assert_eq!(update(&mut page.model, Event::Action(play)), [Effect::Tick(Some(watch::TICK_MS))]);
    page.act(Action::Watch(watch::Command::Seek(Moment::End)));
    page.work();
    assert_eq!(page.browser.entries, [Entry { query, state: String::new() }]);
    assert!(page.browser.records.is_empty());
}

#[test]
fn a_missing_or_damaged_puzzle_is_told_of_and_the_link_out_is_not_embedded() {
    for query in ["?embed", "?p=&view=watch&embed=1"] {
        let page = embedded(query);
        assert_eq!((page.model.lack(), page.model.link_out()), (Some(Lack::NoPuzzle), SITE.into()));
    }
    for damaged in ["p=4021", "k=s93", "p=%FF<b>"] {
        let mut page = embedded(&format!("?embed=1&{damaged}&embed#é"));
        assert_eq!(page.model.lack(), Some(Lack::BeingRead));
        page.work();
        assert_eq!(page.model.lack(), Some(Lack::Unreadable));
        assert_eq!(page.model.link_out(), format!("{SITE}?{damaged}"));
    }
}

#[test]
fn a_puzzle_that_needs_the_reader_is_embedded_too() {
    let mut page = embedded(&format!("?p={}&embed", PUZZLE.replace('.', "_")));
    page.work();
    assert_eq!((page.model.lack(), page.givens()), (None, grid(PUZZLE)));
    assert_eq!((search(&page).position(), page.tick), (0, None));
}

#[test]
fn the_code_holds_the_search_as_it_is_shared() {
    let query = link_to(PUZZLE, "&view=watch&method=reading&step=7");
    let mut page = Page::open(&query);
    page.act(Action::Watch(watch::Command::Speed(None)));
    assert_eq!(copied_query(&mut page), format!("{query}&speed=max&embed"));
    assert_eq!(embedded(&copied_query(&mut Page::open(""))).model.lack(), None);
}

#[test]
fn the_code_never_holds_progress_whatever_the_switches_say() {
    for tab in [Tab::Play, Tab::Solve, Tab::Explain] {
        let mut page = game(PUZZLE);
        page.enter(cell(1, 2), 5);
        page.act(Action::Tab(tab));
        page.act(Action::Export(export::Command::Share));
        page.work();
        (page.model.open.export.with_progress, page.model.open.export.with_moment) = (true, true);
        assert!(page.model.link_to_share().contains("pos="));
        page.act(Action::Export(export::Command::CopyEmbedCode));
        assert!(page.copied.contains(&link_to(PUZZLE, "&amp;embed\"")), "{}", page.copied);
    }
}

#[test]
fn the_code_is_escaped_and_has_a_title_and_lazy_loading() {
    let mut browser = Browser::default();
    browser.site = Some("https://a.example/\"<&/");
    let code = browser.visit(&link_to(PUZZLE, "")).model.embed_code();
    let address = format!("https://a.example/&quot;&lt;&amp;/{}", link_to(PUZZLE, "&amp;embed"));
    assert!(code.starts_with(&format!("<iframe src=\"{address}\" title=\"Sudoku · Ninefold\" ")));
    assert!(code.ends_with(" loading=\"lazy\"></iframe>"), "{code}");
}
