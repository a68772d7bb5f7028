//! What can be judged only once every line has been seen: above all, whether a title was one.

use super::line::{is_comment, tag};
use super::names::{MOVE, TAG};
use super::notes::{ambiguous, at, taken_as};
use super::scan::MOST_TITLES;
use super::settings::mentioned;
use super::tokens::{Kind, tokens};
use super::{Scan, Vocabulary, Word};
use crate::session::KeyError;
use crate::text::quote;

impl Scan {
    pub(super) fn finish(&mut self, vocabulary: &Vocabulary) -> Result<(), KeyError> {
        self.comments.finish()?;
        self.check_numbering()?;
        self.take_leading_facts_as_titles();
        if vocabulary.moves_are_numbers() {
            self.drop_turn_numbers()?;
        }
        self.check_titles(vocabulary)?;
        for (number, title) in self.titles.iter().take(MOST_TITLES) {
            let title = title.to_lowercase();
            let mut stated =
                vocabulary.phrases.iter().filter(|(phrase, ..)| has_phrase(&title, phrase));
            while let Some((key, value)) = stated
                .find(|(_, key, _)| self.keys.get(key).is_none())
                .map(|&(_, key, value)| (key.to_owned(), value.to_owned()))
                .or_else(|| mentioned(&title, &self.keys, vocabulary))
            {
                self.notes.push(format!("Line {number} was taken to mean {key}={value}."));
                self.keys.set(&key, value);
            }
        }
        Ok(())
    }

    /// Among moves that name no player, "Pupils: 3" at the top is more likely a fact than a move.
    fn take_leading_facts_as_titles(&mut self) {
        let is_fact = |row: &&[Word]| {
            row.len() == 1 && row[0].player.as_deref().is_some_and(|name| !MOVE.has(name))
        };
        let rows = self.moves.chunk_by(|one, next| one.line == next.line);
        let facts = rows.take_while(is_fact).count();
        let rest = &self.moves[facts..];
        let is_unnumbered = self.numbering.first().is_none_or(|first| first.moves_before >= facts);
        if is_unnumbered && !rest.is_empty() && rest.iter().all(|word| word.player.is_none()) {
            for aside in &mut self.asides {
                aside.moves_before = aside.moves_before.saturating_sub(facts);
            }
            for word in self.moves.drain(..facts) {
                let name = word.player.as_deref().unwrap_or_default();
                self.titles.push((word.line, format!("{name}: {}", word.written)));
                self.possible_moves.push(word);
            }
        }
    }

    /// Refuses a title that can only have been meant as moves.
    fn check_titles(&mut self, vocabulary: &Vocabulary) -> Result<(), KeyError> {
        let mut named_moves = 0;
        let starts_late = self.numbering.first().is_some_and(|first| first.number > 1);
        for (number, title) in &self.titles {
            if is_comment(title) || tag(title).is_some() {
                continue;
            }
            let tokens = tokens(title, vocabulary);
            let first = tokens.first();
            let is_fact = first.is_some_and(|first| TAG.has(&first.text));
            // One "Ann 3" is a title, and a run of them is a game.
            named_moves += usize::from(!is_fact && tokens.len() == 2 && tokens[1].is_like_move());
            let follows_setup = self.setup_line.is_some_and(|setup| setup < *number);
            let is_all_there_is = self.moves.is_empty() && follows_setup && !is_fact;
            if named_moves > 1 {
                return Err(ambiguous(*number, title.trim()));
            } else if (is_all_there_is && title.contains(|c: char| c.is_ascii_digit()))
                || (starts_late && first.is_some_and(|first| first.kind == Kind::Number(1)))
            {
                return Err(at(*number, format!("{} is not a move.", quote(title.trim()))));
            }
        }
        if self.moves.is_empty() && self.setup_line.is_none() {
            let titles = taken_as(&self.titles, "a title", "titles").unwrap_or_default();
            let sentence = format!("The record holds no moves of this game. {titles}");
            return Err(KeyError::new(sentence.trim_end()));
        }
        Ok(())
    }

    /// Refuses a record that `plays` with the moves in its titles too.
    pub(crate) fn refuse_playable_titles(
        &self,
        plays: &dyn Fn(&[Word]) -> bool,
    ) -> Result<(), KeyError> {
        const MOST_TRIED: usize = 8;
        let has_capital = |word: &Word| word.written.contains(char::is_uppercase);
        // Among moves in lower case, "A2" is the name of a class.
        let is_lower = self.moves.first().is_some_and(|first| !has_capital(first));
        let mut words = self.moves.clone();
        let rows = self.possible_moves.chunk_by(|one, next| one.line == next.line);
        for row in
            rows.rev().filter(|row| !is_lower || !row.iter().all(has_capital)).take(MOST_TRIED)
        {
            words.splice(..0, row.iter().cloned());
            if plays(&words) {
                let title = self.titles.iter().find(|(line, _)| *line == row[0].line);
                return Err(ambiguous(row[0].line, title.map_or("", |(_, text)| text.trim())));
            }
        }
        Ok(())
    }
}

fn has_phrase(title: &str, phrase: &str) -> bool {
    title.match_indices(phrase).any(|(at, _)| {
        !title[..at].ends_with(char::is_alphanumeric)
            && !title[at + phrase.len()..].starts_with(char::is_alphanumeric)
    })
}
