//! What a painter drew (section 2.2.4): segments in the unit square, with y upwards.

use super::{Medium, svg};

/// x and y of the start, then of the end.
pub type Segment = [f64; 4];

const SVG_SIDE: f64 = 512.0;

pub fn draw(segments: &[Segment], medium: Medium) -> String {
    let visible = segments.iter().filter_map(clip);
    let Medium::Text(screen) = medium else {
        let pixel =
            |x: f64, y: f64| format!("{:.1},{:.1}", 4.0 + x * SVG_SIDE, 4.0 + (1.0 - y) * SVG_SIDE);
        let path: String = visible
            .map(|[x, y, end_x, end_y]| format!("M{}L{}", pixel(x, y), pixel(end_x, end_y)))
            .collect();
        return svg::document(
            SVG_SIDE + 8.0,
            SVG_SIDE + 8.0,
            &format!("<path d=\"{path}\" stroke-width=\"0.8\"/>\n"),
        );
    };

    // A character is twice as tall as it is wide. Braille gives it two dots by four.
    let rows = screen.width.clamp(8, 64) / 2;
    let (across, down) = if screen.unicode { (2, 4) } else { (1, 1) };
    let last_x = (2 * rows * across - 1) as f64;
    let last_y = (rows * down - 1) as f64;
    let mut cells = vec![vec![0u32; 2 * rows]; rows];

    for [x, y, end_x, end_y] in visible {
        let run = (end_x - x) * last_x;
        let rise = (y - end_y) * last_y;
        let stroke = match () {
            _ if rise.abs() * 4.0 < run.abs() => b'-',
            _ if run.abs() < rise.abs() => b'|',
            _ if (run > 0.0) == (rise > 0.0) => b'\\',
            _ => b'/',
        };
        let steps = run.abs().max(rise.abs()).ceil().max(1.0);
        for along in (0..=steps as usize).map(|step| step as f64 / steps) {
            let x = (x * last_x + along * run).round() as usize;
            let y = ((1.0 - y) * last_y + along * rise).round() as usize;
            let cell = &mut cells[y / down][x / across];
            *cell = if screen.unicode {
                *cell | 0x2800 | [[1, 2, 4, 64], [8, 16, 32, 128]][x % 2][y % 4]
            } else {
                stroke.into()
            };
        }
    }

    let line = |cells: &Vec<u32>| {
        cells.iter().map(|&cell| char::from_u32(cell.max(32)).unwrap_or(' ')).collect::<String>()
    };
    cells.iter().map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
}

/// The part of a segment that is inside the unit square.
fn clip(&[x, y, end_x, end_y]: &Segment) -> Option<Segment> {
    const SLACK: f64 = 1e-9;
    let mut enters = 0f64;
    let mut leaves = 1f64;

    for (start, change) in [(x, end_x - x), (y, end_y - y)] {
        let low = (-SLACK - start) / change;
        let high = (1.0 + SLACK - start) / change;
        (enters, leaves) = (enters.max(low.min(high)), leaves.min(low.max(high)));
    }

    let at = |along: f64| {
        [x + along * (end_x - x), y + along * (end_y - y)]
            .map(|coordinate| coordinate.clamp(0.0, 1.0))
    };

    let [x, y] = at(enters);
    let [end_x, end_y] = at(leaves);
    Some([x, y, end_x, end_y]).filter(|clipped| {
        enters <= leaves && clipped.iter().all(|coordinate| coordinate.is_finite())
    })
}
