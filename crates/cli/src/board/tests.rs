use ninefold_engine::format::any::read;
use ninefold_engine::puzzle::{Cell, CellSet};

fn drawn(json: &str, marked: CellSet) -> String {
    let puzzle = read(json.as_bytes()).unwrap().remove(0).unwrap();
    let board = super::draw(&puzzle, puzzle.givens(), marked);
    format!("\n{}", console::strip_ansi_codes(&board))
}

#[test]
fn a_classic_board_has_thirteen_lines_and_no_notes() {
    let board = drawn(&format!("{:.<81}", "4.21"), CellSet::only(Cell::default()));
    assert!(board.starts_with("\n┌───────┬───────┬───────┐\n│ 4*· 2 │ 1 · · │ · · · │\n"));
    assert!(board.ends_with("│ · · · │ · · · │ · · · │\n└───────┴───────┴───────┘\n"));
    assert_eq!(board.trim().lines().count(), 13);
}

#[test]
fn empty_cells_show_their_rules() {
    let json = r#"{"size":4,"givens":"1..............4","rules":["windoku"],"odd":[1],"even":[2],
        "restricted":[{"digits":"12","cells":[12]}]}"#;
    let expected = "
┌─────┬─────┐
│ 1 o │ e · │
│ · ░ │ ░ · │
├─────┼─────┤
│ · ░ │ ░ · │
│ ? · │ · 4 │
└─────┴─────┘
4x4 windoku pencil-mark · o odd · e even · ░ window · ? one of:
  r4c1=1,2
";
    assert_eq!(drawn(json, CellSet::EMPTY), expected);
}

#[test]
fn a_cage_shows_its_sum_and_breaks_the_wall_that_it_crosses() {
    let json = r#"{"size":4,"givens":"1..............4","regions":"aaababbbcccdcddd",
        "cages":[{"sum":10,"cells":[1,2,3,6]},{"sum":null,"cells":[8,9]}]}"#;
    let expected = "
┏━━━┯10━━━━━┳━━━┓
┃ 1 │ ·   · ┇ · ┃
┃   ┢━━━┯╸ ╺╃───┨
┃ · ┃ · │ · │ · ┃
┣?━━┻━━━┿━━━╈━━━┫
┃ ·   · │ · ┃ · ┃
┠───┲━━━┷━━━┛   ┃
┃ · ┃ ·   ·   4 ┃
┗━━━┻━━━━━━━━━━━┛
4x4 jigsaw killer
";
    assert_eq!(drawn(json, CellSet::EMPTY), expected);
}

#[test]
fn a_large_board_lines_up_in_its_own_symbols() {
    for cages in ["[]", r#"[{"sum":100,"cells":[0,1,2,3,4,5,6,7]}]"#] {
        let givens = format!("{:.<256}", "G9A");
        let json =
            format!(r#"{{"size":16,"givens":"{givens}","symbols":"numbers","cages":{cages}}}"#);
        let board = drawn(&json, CellSet::EMPTY);
        let lines: Vec<_> =
            board.lines().skip(1).take_while(|it| !it.starts_with("16x16")).collect();
        assert_eq!(
            lines[1].split([' ', '│', '┃']).filter(|it| !it.is_empty()).take(3).collect::<Vec<_>>(),
            ["16", "9", "10"]
        );
        let width = lines[0].chars().count();
        assert!(width <= 80 && lines.iter().all(|line| line.chars().count() == width), "{board}");
    }
}
