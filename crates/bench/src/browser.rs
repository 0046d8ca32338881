//! Runs the wasm modules in headless Chromium, through a page that asks this process for work.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold_bench::{Answer, Values};
use tiny_http::{Header, Request, Response, Server};

/// The longest wait for the page. It is generous, since a rival can stall on one grid.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Browser {
    server: Server,
    process: Child,
    modules: PathBuf,
    /// The page's last report, whose response will be its next batch.
    waiting: Option<Request>,
    _profile: tempfile::TempDir,
}

impl Browser {
    /// Opens the page. `modules` is the folder of the `.wasm` files.
    pub fn open(program: &Path, modules: &Path) -> Result<Self> {
        let server = Server::http("127.0.0.1:0").map_err(|error| anyhow!(error))?;
        let profile = tempfile::tempdir()?;
        let process = Command::new(program)
            .args(["--headless", "--no-first-run", "--disable-background-networking"])
            .args(["--disable-component-update", "--disable-gpu"])
            .args(is_root(profile.path()).then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg(format!("http://{}/", server.server_addr()))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| {
                format!("cannot start {}; name it with --browser", program.display())
            })?;
        let modules = modules.to_owned();
        let mut browser = Self { server, process, modules, waiting: None, _profile: profile };
        browser.report()?;
        // The rest of the browser is still starting, and would take the time from the page.
        std::thread::sleep(Duration::from_secs(2));
        Ok(browser)
    }

    /// Solves classic puzzles with one module.
    pub fn solve(&mut self, module: &str, puzzles: &[Values]) -> Result<(Duration, Vec<Answer>)> {
        let room = puzzles.len() * size_of::<Answer>();
        let (time, bytes) = self.call(module, "solve", puzzles.as_flattened(), room)?;
        let answers = bytes.chunks_exact(size_of::<Answer>()).map(|bytes| {
            let (solutions, _) = bytes[1..].as_chunks();
            Answer { count: bytes[0], solutions: [solutions[0], solutions[1]] }
        });
        Ok((time, answers.collect()))
    }

    /// Calls a module's function on `input`, with `room` bytes for its answers. The page times it.
    pub fn call(
        &mut self,
        module: &str,
        function: &str,
        input: &[u8],
        room: usize,
    ) -> Result<(Duration, Vec<u8>)> {
        let request = self.waiting.take().context("the page has stopped")?;
        let call = header("Call", &format!("{module} {function} {room}"));
        request.respond(Response::from_data(input).with_header(call))?;
        let (path, body) = self.report()?;
        let Some(milliseconds) = path.strip_prefix("/done/") else {
            bail!("{module}.wasm failed: {}", String::from_utf8_lossy(&body));
        };
        Ok((Duration::try_from_secs_f64(milliseconds.parse::<f64>()? / 1e3)?, body))
    }

    /// Serves files until the page reports, and returns the report's path and body.
    fn report(&mut self) -> Result<(String, Vec<u8>)> {
        loop {
            let request = self.server.recv_timeout(PATIENCE)?;
            let mut request = request.context("the browser does not answer")?;
            let path = request.url().to_owned();
            match path.as_str() {
                "/" => request.respond(file(include_bytes!("page.html").into(), "text/html"))?,
                "/ninefold.wasm" | "/no-simd.wasm" | "/rival.wasm" => {
                    let module = self.modules.join(&path[1..]);
                    ensure!(
                        module.exists(),
                        "{} is missing; scripts/bench builds it",
                        module.display()
                    );
                    request.respond(file(std::fs::read(module)?, "application/wasm"))?;
                }
                _ if *request.method() == tiny_http::Method::Post => {
                    let mut body = Vec::new();
                    request.as_reader().read_to_end(&mut body)?;
                    self.waiting = Some(request);
                    return Ok((path, body));
                }
                _ => request.respond(Response::empty(404))?,
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It may have gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

/// Isolation makes the page's clock step by 5 µs instead of 100.
fn file(bytes: Vec<u8>, kind: &str) -> Response<impl std::io::Read> {
    Response::from_data(bytes)
        .with_header(header("Content-Type", kind))
        .with_header(header("Cross-Origin-Opener-Policy", "same-origin"))
        .with_header(header("Cross-Origin-Embedder-Policy", "require-corp"))
}

/// Whether root owns a folder that we just made. Chromium's sandbox does not run as root.
fn is_root(folder: &Path) -> bool {
    cfg_select! {
        unix => { folder.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::uid(&it) == 0) }
        _ => { false }
    }
}
