//! A game kept in a spreadsheet, with columns of turns, players, times or notes beside the moves.

use super::cells::{Row, SEPARATORS, rows, separates};
use super::columns::{Role, has_move, is_known, is_moves, number, phrase, roles};
use super::names::{self, TAG, TURN};
use super::notes::{at, some_of};
use super::numbering::Numbering;
use super::scan::unwrapped;
use super::tokens::{Kind, tokens};
use super::{Scan, Vocabulary};
use crate::session::KeyError;
use crate::text::quote;

const MOST_COLUMNS: usize = 64;
/// How many lines tell whether a table begins here.
const LOOK_AHEAD: usize = 12;

struct Table {
    /// Empty where there are none.
    headings: Vec<String>,
    rows: Vec<Row>,
}

impl Scan {
    /// Reads a table that begins on the first of `lines`, and says how many of them it took.
    pub(super) fn table(
        &mut self,
        first_line: usize,
        lines: &[&str],
        vocabulary: &Vocabulary,
    ) -> Result<Option<usize>, KeyError> {
        let heads_position = || {
            lines.get(1..2).and_then(|next| (vocabulary.position)(next, &self.keys)).is_some()
                && lines[1].contains('/')
        };
        if self.is_no_table || heads_position() {
            return Ok(None);
        }
        let start = &lines[..lines.len().min(LOOK_AHEAD)];
        let mut separators = SEPARATORS.into_iter().filter(|&it| separates(it, lines[0]));
        let begins = |&separator: &u8| Table::of(rows(start, separator), separator, vocabulary);
        let Some(separator) = separators.find(|separator| begins(separator).is_some()) else {
            return Ok(None);
        };
        let Some(Table { headings, mut rows }) =
            Table::of(rows(lines, separator), separator, vocabulary)
        else {
            self.is_no_table = true;
            return Ok(None);
        };
        let runs_on = |row: &&Row| row.cells.iter().any(|cell| cell.contains('\n'));
        let quotes: usize = lines.iter().map(|line| line.matches('"').count()).sum();
        if let Some(row) = rows.iter().find(runs_on).filter(|_| quotes % 2 == 1) {
            return Err(at(first_line + row.offset, "A quotation mark is never closed."));
        }
        // A heading may be repeated on each page, and totals or remarks may follow the last row.
        rows.retain(|row| row.cells != headings);
        let is_footer = |row: &Row| {
            let label = tokens(&row.cells.join(" "), vocabulary).into_iter().next();
            label.is_some_and(|label| TAG.has(&label.text) && !TURN.has(&label.text))
                || !row.cells.iter().any(|cell| is_moves(cell, vocabulary) || is_numbered(cell))
        };
        let end = rows.iter().rposition(|row| !is_footer(row)).map_or(0, |last| last + 1);
        let footer = rows.split_off(end);
        let table = Table { headings, rows };
        let roles = roles(&table.headings, &table.rows, vocabulary);
        self.check_columns(first_line, &table, &roles)?;
        for row in &table.rows {
            self.row(first_line + row.offset, row, &table.headings, &roles, vocabulary)?;
        }
        for row in footer {
            let (line, text) = (first_line + row.offset, unwrapped(lines[row.offset]));
            if text.contains('=') || row.cells.iter().all(|cell| !has_move(cell, vocabulary)) {
                self.line(line, text, vocabulary)?;
            } else {
                self.remarks.push((line, text.to_owned()));
            }
        }
        Ok(Some(lines.len()))
    }

    fn check_columns(
        &mut self,
        line: usize,
        table: &Table,
        roles: &[Role],
    ) -> Result<(), KeyError> {
        let name = |index: usize| match &*table.headings[index] {
            "" => (index + 1).to_string(),
            heading => quote(heading),
        };
        if let Some(index) = roles.iter().position(|&role| role == Role::Unclear) {
            let advice = "Call it Move if it holds moves, and Notes if it does not.";
            return Err(at(line, format!("Column {} is not clear. {advice}", name(index))));
        } else if !roles.iter().any(|role| matches!(role, Role::Moves | Role::Part(_))) {
            return Err(at(line, "No column of this table holds moves. Call that one Move."));
        }
        if table.headings.iter().any(|heading| !heading.is_empty()) {
            self.note(format!("Line {line} was taken as the title row of a table."));
        }
        let is_left_out = |&index: &usize| {
            roles[index] == Role::Aside && table.rows.iter().any(|row| !row.cell(index).is_empty())
        };
        let left_out: Vec<String> = (0..roles.len()).filter(is_left_out).map(name).collect();
        let (noun, verb) =
            if left_out.len() == 1 { ("Column", "was") } else { ("Columns", "were") };
        if !left_out.is_empty() {
            self.note(format!("{noun} {} {verb} left out.", some_of(left_out.into_iter())));
        }
        Ok(())
    }

    fn row(
        &mut self,
        line: usize,
        row: &Row,
        headings: &[String],
        roles: &[Role],
        vocabulary: &Vocabulary,
    ) -> Result<(), KeyError> {
        let columns = |role: Role| (0..roles.len()).filter(move |&index| roles[index] == role);
        let cell = |role: Role| columns(role).next().map(|index| row.cell(index));
        if let Some(number) = cell(Role::Turn).and_then(number) {
            self.numbering.push(Numbering { number, line, moves_before: self.moves.len() });
        }
        let player = cell(Role::Player).filter(|name| !name.is_empty()).map(str::to_lowercase);
        self.play(line, &tokens(&phrase(row, roles), vocabulary), player.clone())?;
        let seats: Vec<usize> = columns(Role::Moves).collect();
        let by_seat = (0..names::SEATS.len()).filter_map(|seat| {
            seats.iter().copied().find(|&index| names::seat(&headings[index]) == Some(seat))
        });
        let by_seat: Vec<usize> = by_seat.collect();
        for index in if by_seat.len() == seats.len() { by_seat } else { seats.clone() } {
            let text = self.uncommented(line, row.cell(index), vocabulary);
            let heading = Some(headings[index].to_lowercase())
                .filter(|heading| seats.len() > 1 || names::seat(heading).is_some());
            let player = heading.filter(|heading| !heading.is_empty()).or(player.clone());
            let before = self.moves.len();
            self.play(line, &tokens(&text, vocabulary), player)?;
            self.place_asides(before, false);
        }
        // Unquoted separators in a note spill over. Anything else out there may be a move.
        let spilt = row.cells.get(roles.len()..).unwrap_or_default();
        if roles.last() != Some(&Role::Aside) {
            for cell in spilt.iter().filter(|cell| !cell.is_empty()) {
                if is_moves(cell, vocabulary) {
                    return Err(at(line, format!("{} stands in no column.", quote(cell))));
                }
                self.commented.push(line);
            }
        }
        Ok(())
    }
}

fn is_numbered(cell: &str) -> bool {
    number(cell).is_some()
}

impl Table {
    fn of(mut rows: Vec<Row>, separator: u8, vocabulary: &Vocabulary) -> Option<Self> {
        let [first, second, ..] = &rows[..] else { return None };
        let width = first.cells.len();
        let is_data = |cell: &String| is_moves(cell, vocabulary) && !is_known(cell);
        let is_setting = |cell: &String| {
            cell.contains('=')
                || (separator == b' ' && cell.ends_with(':') && !cell.starts_with(char::is_numeric))
        };
        if first.offset > 0 || !(2..=MOST_COLUMNS).contains(&width) {
            return None;
        } else if first.cells.iter().any(is_data) {
            // Without headings, it is a table only if some column is plainly not moves.
            let is_prose = |cell: &str| {
                !is_moves(cell, vocabulary)
                    && tokens(cell, vocabulary).iter().any(|token| token.kind == Kind::Prose)
            };
            let is_aside = |index: usize| {
                rows.iter().any(|row| is_prose(row.cell(index)))
                    && !rows.iter().any(|row| is_moves(row.cell(index), vocabulary))
            };
            let fits = |row: &Row| row.cells.len() == width && row.cells.iter().any(is_data);
            let is_table = separator.is_ascii_punctuation() || separator == b'\t';
            return (is_table && rows.iter().all(fits) && (0..width).any(is_aside))
                .then(|| Self { headings: vec![String::new(); width], rows });
        }
        let headings = || first.cells.iter().filter(|cell| !cell.is_empty());
        let known = headings().filter(|heading| is_known(heading)).count();
        // Under unknown headings, only a column that counts the rows shows that this is a table.
        let counts = |(row, turn): (&Row, usize)| row.cell(0) == turn.to_string();
        let is_counted = width > 2
            && second.cells.len() == width
            && rows.len() > 2
            && [0, 1].iter().any(|&start| rows[1..3].iter().zip(start..).all(counts));
        let is_heading = match separator {
            b' ' => known == width || (is_counted && TURN.has(first.cell(0))),
            _ if headings().count() < 2 => known == 1 && second.cells.len() == width,
            _ => known > 0 || is_counted,
        };
        let is_part = |cell: &String| !cell.is_empty() && cell.len() < 4;
        let has_data = second.cells.len() > 1
            && (second.cells.iter().any(is_data)
                || (known > 1 && second.cells.iter().any(is_part)))
            && (second.cells.len() <= width
                || (known > 1 && !second.cells[width..].iter().any(is_data)));
        let is_table = is_heading
            && has_data
            && !first.cells.iter().chain(&second.cells[..1]).any(is_setting)
            && !first.cell(0).starts_with(['[', '{'])
            && !first.cells.iter().any(|cell| is_numbered(cell) || starts_moves(cell, vocabulary));
        is_table.then(|| Self { headings: rows.remove(0).cells, rows })
    }
}

/// "Practice line: 1. e2 e8" is no heading.
fn starts_moves(cell: &str, vocabulary: &Vocabulary) -> bool {
    let tokens = tokens(cell, vocabulary);
    tokens.windows(2).any(|pair| pair[0].kind != Kind::Prose && pair[1].is_like_move())
}
