//! The Rust half of the npm package: a request in, and JSON out. The other half is in `js/`.

mod calls;
mod failure;
mod input;
mod options;
mod order;

use serde_json::{Value, json};

use failure::{Code, Failure};
use input::Input;
use options::Options;

/// Answers a request with `{"value": …}` or `{"failure": …}`.
///
/// A request is one line of JSON, then the bytes of the puzzle's text. The line has the `call`'s
/// name, its `options`, and the player's `progress` if that came apart from the text.
pub fn answer(request: &[u8]) -> String {
    match run(request) {
        Ok(value) => json!({ "value": value }),
        Err(failure) => json!({ "failure": failure.record() }),
    }
    .to_string()
}

fn run(request: &[u8]) -> Result<Value, Failure> {
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let (line, text) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let mut head: Value = serde_json::from_slice(line)
        .map_err(|error| Code::BadOption.because(format!("the call cannot be read: {error}")))?;
    let options = Options::new(head["options"].take())?;
    let input = Input { text, progress: &head["progress"] };
    match head["call"].as_str().unwrap_or_default() {
        "read" => calls::read(input, options),
        "solve" => calls::solve(input, options),
        "count" => calls::count(input, options),
        "check" => calls::check(input, options),
        "rate" => calls::rate(input, options),
        "hint" => calls::hint(input, options),
        "explain" => calls::explain(input, options),
        "generate" => order::generate(options),
        other => Err(Code::BadOption.because(format!("there is no call \"{other}\""))),
    }
}
