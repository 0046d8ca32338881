//! The npm package in a browser, in a page and in a worker. `scripts/test-module` installs it in a
//! project with the pages of `crates/module/tests`, and names that in `NINEFOLD_PROJECT`.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use ninefold_tests::browser::{Browser, Engine};
use ninefold_tests::puzzles::P_SOLVED;
use ninefold_tests::site::{Build, Site};
use ninefold_tests::wait::wait_for;
use serde_json::{Value, json};

fn project() -> PathBuf {
    env::var_os("NINEFOLD_PROJECT").expect("no project to test: run scripts/test-module").into()
}

#[track_caller]
fn expect_answers(url: &str) {
    let browser = Browser::start(Engine::chosen());
    browser.send("url", json!({ "url": url }));
    let look =
        json!({ "script": "return document.querySelector('output').textContent", "args": [] });
    let shown: Value = wait_for("the answers", || {
        let text = browser.try_send("execute/sync", look.clone())?;
        text.as_str().unwrap_or_default().parse().map_err(|_| format!("the page shows {text}"))
    });
    let answers = json!({
        "classic": P_SOLVED,
        "solve": P_SOLVED,
        "count": 1,
        "check": true,
        "rate": 1.5,
        "hint": "hidden-single",
        "explain": 81 - 25,
        "generate": true,
        "read": 2,
        "error": "unreadable",
    });
    assert_eq!(shown, json!([answers, answers]), "in the page, and in a worker");
}

#[test]
fn it_works_with_no_bundler_under_a_strict_security_policy() {
    let mut files = Build::default();
    for folder in ["page/", "node_modules/ninefold-sudoku/"] {
        files.add_folder(&project().join(folder), folder).unwrap();
    }
    files.0.insert("index.html".into(), std::fs::read(project().join("plain.html")).unwrap());
    expect_answers(&Site::serve(files).url(""));
}

#[test]
fn it_works_in_what_vite_builds() {
    let mut files = Build::default();
    files.add_folder(&project().join("dist"), "").unwrap();
    expect_answers(&Site::serve(files).url(""));
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn it_works_on_vites_development_server() {
    let mut vite = Command::new("node");
    vite.args(["node_modules/vite/bin/vite.js", "--host", "127.0.0.1"]).env("NO_COLOR", "1");
    // It ends when its input does, so that is held open.
    vite.current_dir(project()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = Server(vite.spawn().unwrap());
    // It takes the first free port, and says which.
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    let url = lines.find_map(|line| Some(line[line.find("http://127.0.0.1")?..].to_owned()));
    expect_answers(url.expect("Vite did not start").trim());
}
