//! Results as files.

use serde::Serialize;

use super::{Evolution, Experiment, League, Stopped, Sweep};

/// A number to so many decimal places, with the same digits on every target.
pub fn decimal(number: f64, places: usize) -> String {
    let one = 10u64.pow(places as u32);
    let units = (number.abs() * one as f64).round() as u64;
    let sign = if number < 0.0 && units > 0 { "-" } else { "" };
    match places {
        0 => format!("{sign}{units}"),
        _ => format!("{sign}{}.{:0places$}", units / one, units % one),
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A fraction as a whole percentage, which is 0% or 100% only when that is exact.
pub fn percent(fraction: f64) -> String {
    match fraction {
        ..=0.0 | 0.005..0.995 | 0.999_999_999.. => format!("{}%", decimal(100.0 * fraction, 0)),
        ..0.005 => "<1%".to_owned(),
        _ => ">99%".to_owned(),
    }
}

/// Results that can be exported.
pub trait Report: Serialize {
    /// The scripts that were taken out.
    fn stopped(&self) -> &[Stopped];

    /// A header and the rows under it. Names in them are safe to open in a spreadsheet.
    fn rows(&self) -> Vec<Vec<String>>;

    /// The rows as CSV.
    fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in self.rows() {
            writer.write_record(row).expect("rows are equally long, and memory takes any write");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// Everything as JSON, with the link fragment that reproduces it.
    fn to_json(&self, experiment: &Experiment) -> String {
        #[derive(Serialize)]
        struct File<'a, R: ?Sized> {
            version: u32,
            experiment: String,
            #[serde(flatten)]
            report: &'a R,
        }
        let file = File { version: 1, experiment: experiment.to_keys().to_string(), report: self };
        serde_json::to_string_pretty(&file).expect("results are plain data") + "\n"
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Some
/// split cells at semicolons, so the same goes for what follows one.
pub(in crate::dilemma) fn inert(text: &str) -> String {
    let guard =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.to_owned(),
        };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn header(names: &str) -> Vec<String> {
    names.split(' ').map(str::to_owned).collect()
}

fn number(value: f64) -> String {
    decimal(value, 6)
}

impl Report for League {
    fn stopped(&self) -> &[Stopped] {
        &self.stopped
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut head = header(
            "rank id name score_per_round low_95 high_95 total_score rounds wins draws losses cooperation_rate",
        );
        head.extend(self.standings.iter().map(|row| inert(&format!("against {}", row.id))));
        let mut rows = vec![head];
        for row in &self.standings {
            let bound = |sign: f64| row.margin.map(|margin| row.score_per_round + sign * margin);
            let optional = |value: Option<f64>| value.map(number).unwrap_or_default();
            let mut cells = vec![row.rank.to_string(), inert(&row.id), inert(&row.name)];
            cells.extend([Some(row.score_per_round), bound(-1.0), bound(1.0)].map(optional));
            cells.push(row.total_score.to_string());
            cells.extend([row.rounds, row.wins, row.draws, row.losses].map(|n| n.to_string()));
            cells.push(number(row.cooperation_rate));
            cells.extend(row.against.iter().copied().map(optional));
            rows.push(cells);
        }
        rows
    }
}

impl Report for Evolution {
    fn stopped(&self) -> &[Stopped] {
        &self.stopped
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut head = header("measure generation");
        head.extend(self.strategies.iter().map(|fate| inert(&fate.name)));
        let mut rows = vec![head];
        let mut push = |measure: &str, generation: u32, values: Vec<String>| {
            rows.push([vec![measure.to_owned(), generation.to_string()], values].concat());
        };
        for (measure, timeline) in
            [("replicator_share", &self.replicator), ("moran_share", &self.moran)]
        {
            for (&generation, shares) in timeline.generations.iter().zip(&timeline.shares) {
                push(measure, generation, shares.iter().copied().map(number).collect());
            }
        }
        let last = self.moran.generations.last().copied().unwrap_or_default();
        let fates = || self.strategies.iter();
        push("moran_wins", last, fates().map(|fate| fate.wins.to_string()).collect());
        push("moran_fixations", last, fates().map(|fate| fate.fixations.to_string()).collect());
        push("moran_mean_share", last, fates().map(|fate| number(fate.mean_share)).collect());
        rows
    }
}

impl Report for Sweep {
    fn stopped(&self) -> &[Stopped] {
        &self.stopped
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = vec![header("noise rank id name score_per_round")];
        for (level, &noise) in self.noise.iter().enumerate() {
            rows.extend(self.strategies.iter().map(|curve| {
                let (rank, score) = (curve.ranks[level].to_string(), number(curve.scores[level]));
                vec![decimal(noise, 2), rank, inert(&curve.id), inert(&curve.name), score]
            }));
        }
        rows
    }
}
