//! Ordering puzzles to play.

use ninefold_engine::generate::{Generator, Order, Target, daily_seed};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use ninefold_worker::Failure;

use super::*;
use crate::model::choices::ratings;
use crate::model::date::Date;
use crate::model::generate::{Command, Status};

impl Page {
    pub(super) fn order(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.act(Action::Generate(command)));
        self.work();
    }
}

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

#[test]
fn a_generated_puzzle_opens_in_play_in_the_dialogs_entry() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.order(&[Command::Practise(Technique::XyWing)]);
    assert_eq!((page.model.tab, page.model.dialog), (Tab::Play, None));
    assert_eq!(page.model.open.findings.rating.as_ref().unwrap().hardest, Technique::XyWing.name());
    page.back();
    assert_eq!((page.givens(), page.model.dialog), (grid(PUZZLE), None));
}

#[test]
fn a_level_opens_in_play_unless_one_is_looking_at_searches_or_steps() {
    for (from, to) in
        [(Tab::Solve, Tab::Play), (Tab::Watch, Tab::Watch), (Tab::Explain, Tab::Explain)]
    {
        let mut page = Page::open(&link_to(PUZZLE, ""));
        page.act(Action::Tab(from));
        page.act(Action::Dialog(Some(Dialog::New)));
        page.order(&[Command::StartAt(Level::Medium)]);
        assert_eq!(page.model.tab, to);
        assert_eq!(page.model.open.findings.rating.as_ref().unwrap().level, Level::Medium);
    }
}

#[test]
fn an_impossible_request_ends_with_its_reason() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.order(&[Command::Practise(Technique::FullHouse)]);
    assert!(matches!(page.model.generate.status, Status::Failed(Failure::Impossible(_))));
    assert_eq!((page.givens(), page.model.dialog), (grid(PUZZLE), Some(Dialog::Generate)));
}

#[test]
fn each_end_of_a_range_goes_back_to_any_by_itself() {
    let mut page = Page::open("");
    let mut target_after = |command| {
        page.order(&[command]);
        page.model.generate.choices.order().base.target
    };
    target_after(Command::Level(Level::Hard));
    target_after(Command::Highest(Some(score("3.0"))));
    let range = |low, high| Target::Range(score(low), score(high));
    assert_eq!(target_after(Command::Lowest(Some(score("4.2")))), range("4.2", "4.2"));
    assert_eq!(target_after(Command::Highest(None)), range("4.2", "9.0"));
    assert_eq!(target_after(Command::Lowest(None)), Target::Level(Level::Hard));
}

#[test]
fn todays_puzzle_is_of_the_calendars_level_whatever_was_ordered_since() {
    let mut page = Page::open("");
    page.set(|it| it.daily_level = Some(Level::Medium));
    let (practise, day) =
        (Command::Practise(Technique::XWing), Date::from_code("2027-01-15").unwrap());
    page.order(&[Command::Level(Level::Hard), practise, Command::Daily(day)]);
    let order = Order::new(Target::Level(Level::Medium));
    let todays = Generator::new(order, daily_seed(2027, 1, 15, Level::Medium)).unwrap().puzzle(0);
    assert_eq!(page.givens(), todays.unwrap().givens.into());
}

#[test]
#[ignore = "takes a minute"]
fn every_rating_on_offer_can_be_made() {
    for rating in ratings() {
        let generator = Generator::new(Order::new(Target::Range(rating, rating)), 11).unwrap();
        assert!(generator.puzzle(0).is_ok(), "{rating}");
    }
}
