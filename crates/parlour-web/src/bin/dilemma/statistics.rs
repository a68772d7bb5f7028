//! The table of everyone's statistics, and resetting it.

use parlour_games::dilemma::lab::decimal;
use parlour_games::dilemma::table::{Statistics, Table, Tally};
use parlour_web::dilemma::parts::{add_row, grouped, percent, reveal};
use parlour_web::dom::{self, by_id};
use parlour_web::storage::with_shelf;

use crate::history::is_racing;

#[derive(Default)]
pub(crate) struct StatisticsSheet {
    /// Nothing until it is first needed, since every stored run must be read.
    statistics: Option<Statistics>,
    /// What was there before a reset, for as long as the page lives.
    before_reset: Vec<Statistics>,
    /// What the table holds now, of which a round changes two rows.
    shown: Vec<Tally>,
}

impl StatisticsSheet {
    fn all(&mut self) -> &mut Statistics {
        self.statistics.get_or_insert_with(|| with_shelf(Statistics::load))
    }

    /// Reads the stored runs, if nothing has needed them yet.
    pub(crate) fn wake(&mut self) {
        self.all();
    }

    pub(crate) fn reset(&mut self) {
        let statistics = self.all();
        if !statistics.is_empty() {
            let before = with_shelf(Statistics::load);
            with_shelf(|shelf| statistics.reset(shelf));
            self.before_reset.push(before);
        }
    }

    pub(crate) fn restore(&mut self) {
        for before in std::mem::take(&mut self.before_reset) {
            let statistics = self.all();
            with_shelf(|shelf| statistics.restore(shelf, before));
        }
        dom::focus(&by_id("reset-statistics"));
    }

    /// Takes in a change under one `key` of the storage, or under any.
    pub(crate) fn reread(&mut self, key: Option<&str>) {
        let Some(statistics) = &mut self.statistics else { return };
        with_shelf(|shelf| match key {
            Some(key) => statistics.notice(shelf, key),
            None => *statistics = Statistics::load(shelf),
        });
    }

    /// Counts the games that have just `finished` at the table, and shows the totals.
    pub(crate) fn draw(&mut self, table: Option<&Table>, finished: &[usize]) {
        if let Some(table) = table.filter(|_| !finished.is_empty()) {
            let statistics = self.all();
            with_shelf(|shelf| statistics.count(shelf, table, finished));
        }
        let Some(statistics) = self.statistics.as_ref().filter(|_| !table.is_some_and(is_racing))
        else {
            return;
        };
        let rows = statistics.rows(table, table.is_some_and(Table::is_secret));
        reveal("statistics-fold", !rows.is_empty() || !self.before_reset.is_empty());
        dom::enable(&by_id("reset-statistics"), !statistics.is_empty());
        reveal("restore-statistics", !self.before_reset.is_empty());
        if rows != self.shown {
            draw_rows(&rows, &self.shown);
            self.shown = rows;
        }
    }
}

fn draw_rows(rows: &[Tally], shown: &[Tally]) {
    reveal("statistics-table", !rows.is_empty());
    let body = by_id("statistics");
    let old = dom::select_all(&body, "tr");
    old.iter().skip(rows.len()).for_each(|row| row.remove());
    for (place, tally) in rows.iter().enumerate().filter(|&(at, row)| shown.get(at) != Some(row)) {
        let per_round = |total: u64| total as f64 / tally.rounds.max(1) as f64;
        let [won, drawn, lost] = tally.results;
        let cells = [
            format!("{won}–{drawn}–{lost}"),
            grouped(tally.rounds as i64),
            decimal(per_round(tally.score), 0),
            percent(per_round(tally.cooperations)),
        ];
        let row = add_row(&body, &tally.name, &cells);
        old.get(place).map(|old| old.replace_with_with_node_1(&row));
    }
}
