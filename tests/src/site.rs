//! A static host for the built site, on loopback and under a sub-path.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::{env, fs, thread};

use flate2::{Compression, write::GzEncoder};

const SUB_PATH: &str = "/games/ninefold/";

/// The files of one build, by their paths in the site.
#[derive(Clone, Default)]
pub struct Build(pub BTreeMap<String, Vec<u8>>);

impl Build {
    /// Reads `dist/`, or the folder that `NINEFOLD_DIST` names.
    pub fn read() -> Self {
        let dist = env::var_os("NINEFOLD_DIST")
            .map_or_else(|| crate::repository().join("dist"), PathBuf::from);
        let mut build = Self::default();
        build.add_folder(&dist, "").expect("no site to test: run scripts/build");
        build
    }

    /// Adds the files of a folder, each with `prefix` before its path.
    pub fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{name}/"))?;
            } else {
                self.0.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// The folder that holds this build's code.
    pub fn folder(&self) -> String {
        let boot = self.0.keys().find_map(|path| path.strip_suffix("/boot.js"));
        boot.expect("not a release: run scripts/build").to_owned()
    }

    /// The content of a text file.
    pub fn text(&self, path: &str) -> &str {
        str::from_utf8(&self.0[path]).unwrap()
    }

    /// Replaces text that the file must hold.
    pub fn replacing(mut self, path: &str, old: &str, new: &str) -> Self {
        assert!(self.text(path).contains(old), "{path} does not hold {old}");
        self.0.insert(path.to_owned(), self.text(path).replace(old, new).into_bytes());
        self
    }

    /// Runs `script` in the page before any of the site's own code.
    pub fn running_first(mut self, script: &str) -> Self {
        let boot = self.0.get_mut(&format!("{}/boot.js", self.folder())).unwrap();
        let start = r#""use strict";"#;
        boot.splice(0..0, format!("{start}{{{script}\n}}").into_bytes());
        self
    }

    /// The gzipped size of the requested files, those of the worker and the service worker aside.
    pub fn weight(&self, requests: &[Request]) -> usize {
        let paths: BTreeSet<_> = requests.iter().map(|request| &request.path).collect();
        let of_page = paths.into_iter().filter(|path| !path.contains("worker"));
        of_page.map(|path| self.size(path)).sum()
    }

    /// The gzipped size of one file.
    pub fn size(&self, path: &str) -> usize {
        gzip(&self.0[path]).len()
    }

    /// The same code as a later release would ship it: in a folder with another name.
    pub fn renamed(&self, folder: &str) -> Self {
        let old = self.folder();
        let files = self.0.iter().map(|(path, content)| {
            let text = str::from_utf8(content).map(|text| text.replace(&old, folder));
            (path.replace(&old, folder), text.map_or_else(|_| content.clone(), String::into_bytes))
        });
        Self(files.collect())
    }
}

/// A request that the host has answered.
#[derive(Clone, Debug)]
pub struct Request {
    /// The path in the site, or the whole path if it points outside.
    pub path: String,
    /// Whether there is such a file.
    pub found: bool,
}

struct State {
    build: Build,
    gzip: bool,
    online: bool,
    held: Option<&'static str>,
    requests: Vec<Request>,
    closed: bool,
}

/// A running host. Each has a port, and so an origin and storage, of its own.
pub struct Site {
    address: SocketAddr,
    shared: Arc<(Mutex<State>, Condvar)>,
}

impl Site {
    /// Serves `build` until dropped.
    pub fn serve(build: Build) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = State {
            build,
            gzip: false,
            online: true,
            held: None,
            requests: Vec::new(),
            closed: false,
        };
        let shared = Arc::new((Mutex::new(state), Condvar::new()));
        let site = Self { address: listener.local_addr().unwrap(), shared: shared.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if shared.0.lock().unwrap().closed {
                    break;
                }
                let shared = shared.clone();
                // An error here is a browser that hung up, which it may.
                thread::spawn(move || answer(&stream, &shared));
            }
        });
        site
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.shared.0.lock().unwrap()
    }

    /// The site's address, with `rest` appended.
    pub fn url(&self, rest: &str) -> String {
        format!("http://{}{SUB_PATH}{rest}", self.address)
    }

    /// Replaces every file, as a deployment does.
    pub fn deploy(&self, build: Build) {
        self.state().build = build;
    }

    /// Sends files gzipped from now on.
    pub fn compress(&self) {
        let mut state = self.state();
        state.gzip = true;
        state.build.0.values_mut().for_each(|content| *content = gzip(content));
    }

    /// While offline, the host hangs up on every request.
    pub fn set_online(&self, online: bool) {
        self.state().online = online;
    }

    /// Leaves unanswered the requests whose path holds `part`, until called with another.
    pub fn hold(&self, part: Option<&'static str>) {
        self.state().held = part;
        self.shared.1.notify_all();
    }

    /// Whether some requests are being held.
    pub fn is_holding(&self) -> bool {
        self.state().held.is_some()
    }

    /// The requests answered since the last call.
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state().requests)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.state().closed = true;
        self.hold(None);
        // Wakes the listener, so that it sees that it is closed.
        TcpStream::connect(self.address).ok();
    }
}

fn answer(mut stream: &TcpStream, (state, released): &(Mutex<State>, Condvar)) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(target) = head.first().and_then(|line| line.split([' ', '?']).nth(1)) else {
        return Ok(());
    };
    let path = match target.strip_prefix(SUB_PATH) {
        Some("") => "index.html",
        inside => inside.unwrap_or(target),
    };

    let is_held = |state: &mut State| state.held.is_some_and(|part| path.contains(part));
    let mut state = released.wait_while(state.lock().unwrap(), is_held).unwrap();
    if !state.online {
        return Ok(());
    }
    let body = state.build.0.get(path).cloned();
    let encoding = if state.gzip && body.is_some() { "Content-Encoding: gzip\r\n" } else { "" };
    state.requests.push(Request { path: path.to_owned(), found: body.is_some() });
    drop(state);

    let status = if body.is_some() { "200 OK" } else { "404 Not Found" };
    let media_type = if body.is_some() { media_type(path) } else { "text/plain" };
    let body = body.unwrap_or_else(|| status.into());
    // With no-store, only the service worker can make the site work offline.
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n{encoding}\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.into_bytes(), body].concat())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("txt") => "text/plain",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

/// Compresses at level 6, the default of gzip and of most hosts.
fn gzip(content: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(6));
    encoder.write_all(content).unwrap();
    encoder.finish().unwrap()
}
