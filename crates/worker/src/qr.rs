//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCodeEcc, QrSegment};

use crate::reply::QrCode;

const MARGIN: i32 = 4;
/// From this length, a run of digits saves more as a segment of its own than the segment costs.
const LONG_RUN: usize = 20;

/// Nothing if the link is too long for a code.
pub fn encode(link: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_segments(&segments(link), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let row: Vec<_> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
        let mut x = MARGIN;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] {
                let _ = write!(path, "M{x} {}h{}v1H{x}z", y + MARGIN, run.len());
            }
            x += run.len() as i32;
        }
    }
    Some(QrCode { size: (code.size() + 2 * MARGIN).unsigned_abs(), path })
}

/// Digits take less than half the room of other text, and a classic puzzle is 81 of them.
fn segments(link: &str) -> Vec<QrSegment> {
    let (mut segments, mut text) = (Vec::new(), Vec::new());
    for run in link.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match str::from_utf8(run) {
            Ok(digits) if run.len() >= LONG_RUN => {
                segments.push(QrSegment::make_bytes(&std::mem::take(&mut text)));
                segments.push(QrSegment::make_numeric(digits));
            }
            _ => text.extend(run),
        }
    }
    segments.extend((!text.is_empty()).then(|| QrSegment::make_bytes(&text)));
    segments
}
