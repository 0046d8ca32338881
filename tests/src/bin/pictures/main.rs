//! Makes the pictures of the README, the guide and a link's preview, from the built site in
//! Chromium. Arguments choose pictures by name.

mod guide;
mod palette;

use std::path::Path;
use std::{env, fs};

use ninefold_tests::drawing::photo;
use ninefold_tests::page::{PHONE, Page, Screen};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use serde_json::{Value, json};

/// Tall enough for all of a tab's controls, and no taller.
const SCREEN: Screen = Screen { height: 720, ..PHONE };
const GAP: usize = 24;

type Make = fn(&Page, &Path);
const PICTURES: [(&str, &str, Make); 11] = [
    ("screenshot", "docs/images", screenshot),
    ("scan", "docs/images", scan),
    ("watch", "docs/images", animation),
    ("start", "docs/images", guide::start),
    ("review", "docs/images", guide::review),
    ("hint", "docs/images", guide::hint),
    ("typo", "docs/images", guide::typo),
    ("killer", "docs/images", guide::killer),
    ("share", "docs/images", guide::share),
    ("games", "docs/images", guide::games),
    ("preview", "static/icons", preview),
];

fn main() {
    let chosen: Vec<_> = env::args().skip(1).collect();
    for (name, folder, make) in PICTURES {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            make(
                &Page::new(SCREEN, ""),
                &ninefold_tests::repository().join(format!("{folder}/{name}.png")),
            );
        }
    }
}

fn shot(page: &Page) -> Picture {
    page.run::<()>("document.activeElement.blur(); await painted()", json!([]));
    Picture::from_png(&page.screenshot())
}

fn encoder(file: &Path, width: usize, height: usize) -> png::Encoder<'static, fs::File> {
    let mut encoder =
        png::Encoder::new(fs::File::create(file).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder
}

fn screenshot(page: &Page, file: &Path) {
    page.resize_with_density(SCREEN, 2);
    page.open(&view(HARD, "solution"));
    page.expect_text("XY-wing");
    let solve = shot(page);

    page.prefer(&[("prefers-color-scheme", "dark")]);
    page.open(&view(P, "watch&step=150"));
    page.expect_text("in all");
    page.expect_text("One solution · ");
    let watch = shot(page);

    page.prefer(&[]);
    page.open(&view(MASTER, "explain"));
    page.expect_text("Master");
    page.wait_for_steps();
    page.click("Hardest step");
    page.wait_js("control('Follow the chain')");
    side_by_side(&[solve, watch, shot(page)], file);
}

/// A drawn photo of a puzzle whose upper half is partly filled in with a pen.
fn newspaper() -> Value {
    let is_written = |cell: usize| cell < 45 && cell % 4 != 3 && P.as_bytes()[cell] == b'0';
    let own = P_SOLVED.char_indices().map(|(at, digit)| if is_written(at) { digit } else { '0' });
    photo(P, &own.collect::<String>())
}

/// The viewfinder on a drawn newspaper, the review of what it read, and a hint for that position.
fn scan(page: &Page, file: &Path) {
    page.resize_with_density(SCREEN, 2);
    page.point_camera_at(&newspaper());
    // The viewfinder is given one frame, and then waits for the next until it is let go on.
    let hold = "const grab = createImageBitmap, held = new Promise((go) => (window.goOn = go));
        let frames = 0;
        window.createImageBitmap = async (video) => (frames++ && (await held), grab(video))";
    page.run::<()>(hold, json!([]));
    page.click("Scan");
    page.expect_text("Hold still…");
    let viewfinder = shot(page);

    page.run::<()>("goOn()", json!([]));
    page.expect_text("Clues: one solution");
    page.wait_js("/to check|solution · /.test(announced())");
    let review = shot(page);

    page.click_through(&["Hint", "Technique", "Show step"]);
    page.wait_js("control('Apply')");
    side_by_side(&[viewfinder, review, shot(page)], file);
}

/// What chat programs show for a link: the name and the greeting, beside a board.
fn preview(page: &Page, file: &Path) {
    page.resize(Screen { width: 1200, height: 630, touch: false });
    page.open(&view(HARD, "explain&step=12"));
    page.wait_for_steps();
    let arrange = "const style = (selector, css) => (document.querySelector(selector).style.cssText = css);
        const words = Object.assign(document.createElement('p'), { textContent: 'Sudoku, solved and explained' });
        document.querySelector('.top').replaceChildren(document.querySelector('h1'), words);
        document.querySelectorAll('.panel, .tabs, .axes').forEach((one) => one.remove());
        style('.app', '--board: 508px');
        style('.stage', 'position: fixed; top: 61px; right: 61px');
        style('.top', 'position: fixed; top: 190px; left: 70px; display: block; width: 500px');
        style('h1', 'font-size: 84px');
        style('.top p', 'margin-top: 24px; color: var(--muted); font-size: 48px; line-height: 1.2')";
    page.run::<()>(arrange, json!([]));
    let Picture { width, height, rgb } = shot(page);
    let mut encoder = encoder(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
}

/// Saves phones at twice their size, with clear gaps between them.
fn side_by_side(phones: &[Picture], file: &Path) {
    let (width, height) = (phones[0].width, phones[0].height);
    let line_of = |phone: &Picture, y: usize| -> Vec<_> {
        let pixels = phone.rgb[y * width * 3..][..width * 3].chunks(3);
        pixels.map(|pixel| Some([pixel[0], pixel[1], pixel[2]])).collect()
    };
    let line = |y: usize| {
        let lines: Vec<_> = phones.iter().map(|phone| line_of(phone, y)).collect();
        lines.join(&[None; 2 * GAP][..])
    };
    let pixels: Vec<_> = (0..height).flat_map(line).collect();
    palette::save(file, pixels.len() / height, &pixels);
}

/// An animated PNG of one whole search at its true pace, four placements to a frame.
fn animation(page: &Page, file: &Path) {
    page.resize(SCREEN);
    page.open(&view(P, "watch&step=0"));
    page.expect_text("in all");
    page.expect_text("One solution · ");
    // The page's clock moves only when told to, so each frame is exact however long it takes to get.
    let clock = "window.now = 0; performance.now = () => now;
        window.setInterval = (tick) => ((window.tick = tick), 0);
        window.clearInterval = () => (window.tick = () => {})";
    page.run::<()>(clock, json!([]));
    page.click("Play");
    let mut frames = vec![shot(page)];
    while !page.text().contains("Solved in") {
        page.run::<()>(
            "for (let step = 0; step < 4; step++) { now += 20; tick(); await 0; }",
            json!([]),
        );
        frames.push(shot(page));
    }

    let (width, height) = (frames[0].width, frames[0].height);
    let mut encoder = encoder(file, width, height);
    encoder.set_animated(frames.len() as u32, 0).unwrap();
    encoder.set_blend_op(png::BlendOp::Over).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (index, frame) in frames.iter().enumerate() {
        // Pixels that stay the same are clear, which compresses to almost nothing.
        let before = index.checked_sub(1).map(|index| &frames[index].rgb);
        let pixel = |(at, now): (usize, &[u8])| match before {
            Some(before) if before[at * 3..][..3] == *now => [0; 4],
            _ => [now[0], now[1], now[2], 255],
        };
        let pixels: Vec<_> = frame.rgb.chunks(3).enumerate().flat_map(pixel).collect();
        writer.set_frame_delay(if index + 1 == frames.len() { 2_500 } else { 80 }, 1_000).unwrap();
        writer.write_image_data(&pixels).unwrap();
    }
}
