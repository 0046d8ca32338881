//! `explain --short`, `hint` and `steps`.

#[allow(dead_code)]
mod common;

use std::collections::BTreeSet;

use common::{P, changed, ninefold, solves};
use ninefold_engine::teach::{Technique, exercise};
use serde_json::{Value, json};

/// It needs chains.
const HARD: &str =
    "020090005000000830000407060600000040300179006070000009030805000058000000200060050";

const QUESTIONS: [&[&str]; 4] =
    [&["explain", "--short"], &["hint"], &["hint", "--digit"], &["steps"]];

fn records(arguments: &[&str]) -> Vec<Value> {
    let run = ninefold(&[arguments, &["--json"]].concat(), "");
    assert_eq!((run.status, &*run.stderr), (0, ""), "{arguments:?}");
    run.lines().into_iter().map(|line| line.parse().unwrap()).collect()
}

fn texts(records: &[Value], key: &str) -> Vec<String> {
    records.iter().map(|record| record[key].as_str().unwrap().to_owned()).collect()
}

/// A link to `P` with a player's digits from r1c1 on, and their notes.
fn game(digits: &str, notes: &str) -> String {
    format!("?p={}&view=play&pos={digits:0<81}{notes}", P.replace('.', "0"))
}

/// A line of HoDoKu's for the position in which a technique is the next move.
fn position_for(technique: Technique) -> String {
    let (puzzle, progress) = exercise(technique, 0).unwrap();
    let size = puzzle.size();
    let link = format!("?p={}&view=play&pos={}", puzzle.givens().code(size), progress.text(size));
    ninefold(&["convert", "--to", "hodoku", &link], "").stdout.trim().to_owned()
}

#[test]
fn the_short_path_solves_the_puzzle_in_fewer_hard_steps() {
    let short = records(&["explain", "--short", HARD]);
    let mut grid = HARD.replace('0', ".").into_bytes();
    for placed in short.iter().filter_map(|step| step["placement"].as_str()).map(str::as_bytes) {
        grid[usize::from((placed[1] - b'1') * 9 + placed[3] - b'1')] = placed[5];
    }
    assert!(solves(str::from_utf8(&grid).unwrap(), &HARD.replace('0', ".")));
    let strikes = |steps: &[Value]| steps.iter().filter(|it| it["placement"].is_null()).count();
    assert!(strikes(&short) < strikes(&records(&["explain", HARD])));
}

#[test]
fn every_answer_has_the_keys_of_explain_and_the_evidence() {
    let keys = |record: &Value| -> BTreeSet<String> {
        record.as_object().unwrap().keys().cloned().collect()
    };
    let mut wanted = keys(&records(&["explain", P])[0]);
    assert_eq!(wanted.len(), 9);
    let evidence =
        "family units cages cells marks fins colours sets deadly clash branches links eureka";
    wanted.extend(evidence.split(' ').map(String::from));
    for question in QUESTIONS {
        let answer = records(&[question, &[P]].concat());
        assert!(answer.iter().all(|step| keys(step) == wanted), "{question:?}");
        assert_eq!((&answer[0]["family"], &answer[0]["step"]), (&json!("single"), &json!(1)));
        assert_eq!(ninefold(&[question, &[P]].concat(), "").lines().len(), answer.len());
    }
}

#[test]
fn a_hint_is_the_first_of_the_steps_to_the_next_digit() {
    let position = position_for(Technique::XyWing);
    let to_digit = records(&["hint", "--digit", &position]);
    let (last, before) = to_digit.split_last().unwrap();
    assert!(last["placement"].is_string() && !before.is_empty());
    assert!(before.iter().all(|step| step["placement"].is_null()));
    assert_eq!(records(&["hint", &position]), to_digit[..1]);
}

#[test]
fn the_evidence_is_enough_to_draw_a_step() {
    let first = |technique: Technique| {
        records(&["steps", "--technique", &technique.slug(), &position_for(technique)]).remove(0)
    };
    let count = |value: &Value| value.as_array().unwrap().len();

    let skyscraper = first(Technique::Skyscraper);
    let links = skyscraper["links"].as_array().unwrap();
    let strong: Vec<&Value> = links.iter().map(|link| &link["strong"]).collect();
    assert_eq!(strong, [true, false, true]);
    assert_eq!([&links[0]["from"]["state"], &links[0]["to"]["state"]], ["off", "on"]);
    assert_eq!(links[0]["to"], links[1]["from"]);
    let digit = links[0]["from"]["digit"].as_str().unwrap();
    assert!(skyscraper["eureka"].as_str().unwrap().starts_with(&format!("({digit})r")));

    let fish = first(Technique::FinnedXWing);
    assert_eq!((count(&fish["units"]), count(&fish["units"][0]["cells"])), (4, 9));
    assert!(count(&fish["fins"]) > 0 && fish["eureka"].is_null());
    assert_eq!(count(&first(Technique::SimpleColouring)["colours"]), 2);
    assert_eq!(count(&first(Technique::UniqueRectangle)["deadly"]["cells"]), 4);
    let set = &first(Technique::AlsXz)["sets"][1];
    assert_eq!(set["digits"].as_str().unwrap().len(), count(&set["cells"]) + 1);
    assert!(count(&first(Technique::DeadEnd)["clash"]) > 0);
}

#[test]
fn steps_come_simplest_first_and_can_be_picked_by_technique() {
    let position = position_for(Technique::WWing);
    let all = texts(&records(&["steps", &position]), "technique");
    assert_eq!(all[0], "w-wing");
    assert!(all.iter().map(|slug| slug.parse::<Technique>().unwrap()).is_sorted());
    let picked = texts(&records(&["steps", "--technique", "W-Wing", &position]), "technique");
    assert_eq!(picked, all[..all.iter().filter(|slug| *slug == "w-wing").count()]);
    assert!(records(&["steps", "--technique", "pointing", &position]).is_empty());
}

#[test]
fn techniques_can_be_switched_off() {
    let position = position_for(Technique::UniqueRectangle);
    assert_eq!(records(&["steps", &position])[0]["technique"], "unique-rectangle");
    for question in QUESTIONS {
        let answer = records(&[question, &["--without", "uniqueness,aic", &position]].concat());
        let is_off = |it: Technique| it.rests_on_uniqueness() || it == Technique::Aic;
        assert!(!answer.is_empty());
        assert!(!texts(&answer, "technique").iter().any(|slug| is_off(slug.parse().unwrap())));
    }
}

#[test]
fn a_name_that_cannot_be_used_is_refused_with_those_that_can() {
    for arguments in [
        ["steps", "--technique", "kraken"],
        ["hint", "--without", "kraken"],
        ["hint", "--without", "naked-single"],
    ] {
        let run = ninefold(&arguments, P);
        assert!(run.status == 2 && run.stderr.contains("skyscraper"), "{}", run.stderr);
    }
    let run = ninefold(&["explain", "--without", "aic"], P);
    assert!(run.status == 2 && run.stderr.contains("--short"));
}

#[test]
fn the_answer_starts_from_the_players_digits_notes_and_strikes() {
    let placements = |source: &str| texts(&records(&["explain", "--short", source]), "placement");
    assert!(placements(P).contains(&"r1c2=5".into()));
    assert!(!placements(&game("05", "")).contains(&"r1c2=5".into()));

    let singles = |source: &str| {
        texts(&records(&["steps", "--technique", "naked-single", source]), "placement")
    };
    assert!(!singles(P).contains(&"r1c2=5".into()));
    for notes in ["-12n5x", "-12nx39", "-12n35x3"] {
        assert!(singles(&game("", notes)).contains(&"r1c2=5".into()), "{notes}");
    }
}

#[test]
fn a_mistake_is_named_and_the_next_entry_goes_on() {
    let cases = [
        (game("03", ""), "r1c2 is not 3"),
        (game("04", ""), "r1c2 is not 4"),
        (game("", "-12nx5"), "the right digit has been ruled out of r1c2"),
    ];
    for (position, words) in cases {
        for question in QUESTIONS {
            let run = ninefold(&[question, &[&position, P]].concat(), "");
            assert!(run.status == 2 && run.stderr.contains(words), "{}", run.stderr);
            assert_eq!(run.lines()[..2], ["- error", ""]);
            assert!(run.lines()[2].starts_with("- r"));
        }
    }
}

#[test]
fn notes_that_lack_the_right_digit_are_set_aside_with_a_warning() {
    let run = ninefold(&["steps", &game("", "-12n3x")], "");
    assert_eq!((run.status, run.stdout), (0, ninefold(&["steps", P], "").stdout));
    assert!(run.stderr.ends_with("are not used: r1c2\n"), "{}", run.stderr);
}

#[test]
fn a_solved_puzzle_has_no_steps_and_a_broken_one_gets_its_diagnosis() {
    let solution = ninefold(&["solve", P], "").stdout[..81].to_owned();
    for question in QUESTIONS {
        assert!(records(&[question, &[&solution]].concat()).is_empty());
        for broken in [changed(2, '3'), changed(0, '.')] {
            let [answer, check] = [question, &["check"]].map(|name| ninefold(name, &broken));
            assert_eq!((answer.status, answer.stdout), (check.status, check.stdout));
        }
    }
}

#[test]
fn other_kinds_are_answered_too() {
    let killer =
        ninefold(&["generate", "--kind", "killer", "--size", "6", "--seed", "1"], "").stdout;
    let path = records(&["explain", "--short", &killer]);
    assert_eq!(texts(&path, "sentence"), texts(&records(&["explain", &killer]), "sentence"));
    assert!(path.iter().any(|step| step["cages"][0][0].is_string()));
    assert_eq!(records(&["hint", &killer])[0]["puzzle"]["size"], 6);
}
