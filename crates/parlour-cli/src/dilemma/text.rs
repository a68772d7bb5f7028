//! Results as aligned tables.

use parlour_games::dilemma::Profile;
use parlour_games::dilemma::lab::{Evolution, League, Sweep, decimal};

pub(super) fn league(league: &League) -> String {
    let head = ["Rank", "Strategy", "Per round", "95% interval", "Wins", "Cooperation"];
    let rows = league.standings.iter().map(|row| {
        vec![
            row.rank.to_string(),
            row.name.clone(),
            decimal(row.score_per_round, 3),
            row.margin.map_or("-".to_owned(), |margin| format!("± {}", decimal(margin, 3))),
            row.wins.to_string(),
            percent(row.cooperation_rate),
        ]
    });
    aligned(head.map(String::from).into(), rows, 1)
}

pub(super) fn evolution(evolution: &Evolution) -> String {
    let head = ["Strategy", "Replicator share", "Moran wins", "Fixations", "Mean Moran share"];
    let shares = evolution.replicator.shares.last().into_iter().flatten();
    let rows = evolution.strategies.iter().zip(shares).map(|(fate, &share)| {
        let (wins, fixations) = (fate.wins.to_string(), fate.fixations.to_string());
        vec![fate.name.clone(), percent(share), wins, fixations, percent(fate.mean_share)]
    });
    aligned(head.map(String::from).into(), rows, 0)
}

pub(super) fn sweep(sweep: &Sweep) -> String {
    let mut head = vec!["Rank at noise".to_owned()];
    head.extend(sweep.noise.iter().map(|noise| decimal(noise * 100.0, 0) + "%"));
    let rows = sweep.strategies.iter().map(|curve| {
        [curve.name.clone()].into_iter().chain(curve.ranks.iter().map(usize::to_string)).collect()
    });
    aligned(head, rows, 0)
}

pub(super) fn profile(profile: &Profile) -> String {
    let Profile { name, rule, source, family, behaviour, .. } = profile;
    let mut lines = vec![format!("{name} ({family})"), rule.clone()];
    let marks = [
        (profile.is_nice, "It is never the first to defect."),
        (profile.uses_chance, "It uses chance."),
        (
            profile.knows_length,
            "It uses the game’s length, and is told that only when it is fixed.",
        ),
    ];
    lines.extend(marks.iter().filter(|mark| mark.0).map(|mark| mark.1.to_owned()));
    lines.extend([
        format!("Source: {source}"),
        String::new(),
        "Against the thirty, for 200 rounds at payoffs 3,0,5,1:".to_owned(),
        format!("  Score a round                         {}", decimal(behaviour.score, 2)),
        format!("  Cooperates                            {}", percent(behaviour.cooperation)),
        format!("  Returns a defection                   {}", percent(behaviour.retaliation)),
        format!("  Returns a past defector’s cooperation {}", percent(behaviour.forgiveness)),
    ]);
    for (rival, [own, theirs]) in &behaviour.samples {
        lines.push(format!("\n{own}  {name}\n{theirs}  {rival}"));
    }
    lines.join("\n")
}

fn percent(fraction: f64) -> String {
    decimal(fraction * 100.0, 1) + "%"
}

/// Numbers stand to the right of their columns, and the column of `names` to the left.
fn aligned(head: Vec<String>, rows: impl Iterator<Item = Vec<String>>, names: usize) -> String {
    let rows: Vec<Vec<String>> = [head].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    let cell = |(column, (text, &width)): (usize, (&String, &usize))| match column == names {
        true => format!("{text:<width$}"),
        false => format!("{text:>width$}"),
    };
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}
