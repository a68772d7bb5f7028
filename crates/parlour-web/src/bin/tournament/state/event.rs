//! What happens to the laboratory, and what it asks the page to do.

use std::rc::Rc;

use parlour_games::dilemma::Payoffs;
use parlour_games::dilemma::lab::{Experiment, Job};
use parlour_games::session::Ticket;
use parlour_web::dilemma::LabReply;
use parlour_web::files::TextFile;

use super::View;

pub(crate) enum Event {
    /// A link's fragment.
    Follow(String),
    Turn(View),
    Run,
    Cancel,
    Heard(Ticket, LabReply),
    CopyLink,
    ExportCsv,
    ExportJson,
    SortBy(usize),
    ShowSettings(bool),
    Grid(GridEvent),
    Settings(SettingsEvent),
    Script(ScriptEvent),
    Pairing(PairingEvent),
}

pub(crate) enum GridEvent {
    /// Opens Nowak and May's grid, and sets it going.
    Watch,
    /// Fills the cells with the entrants, or else with cooperators and defectors.
    HoldEntrants(bool),
    /// The keys that would reopen the grid as it now stands.
    Moved(String),
}

pub(crate) enum SettingsEvent {
    /// A field's id, and its text.
    Type(String, String),
    /// An entrant's place among those entered, and the text of its share.
    TypeShare(usize, String),
    /// An entrant's place among those on offer.
    Toggle(usize),
    /// Their places among those on offer.
    EnterAll(Vec<usize>),
    EnterNone,
    UsePayoffs(Payoffs),
    /// Runs again with this seed.
    Shuffle(u64),
    Preset(usize),
    /// Goes back to the settings that made the results on show.
    Revert,
    Undo,
    ForgetUndo,
}

/// A number is a place in the list of examples, scripts or drafts.
pub(crate) enum ScriptEvent {
    Type {
        name: String,
        source: String,
    },
    Try,
    SaveAndEnter,
    Share,
    Export,
    OpenExample(usize),
    Edit(usize),
    Keep(usize),
    Delete(usize),
    DeleteAll,
    Import(Vec<TextFile>),
    RecoverDraft(usize),
    DiscardDraft(usize),
    /// The answer to the [`Confirmation`](super::Confirmation) on show.
    Confirm(bool),
    /// Runs again with the latest code of an [`Outdated`](super::Outdated) script.
    UseLatest,
    /// Another tab, or a backup, has changed what is stored.
    StorageChanged,
}

pub(crate) enum PairingEvent {
    /// A cell of the heat map, counted along its rows.
    Open(usize),
    EarlierGame,
    LaterGame,
    TypeGame(String),
    EarlierRounds,
    LaterRounds,
    Close,
}

pub(crate) enum Effect {
    Ask(Ticket, Job, Rc<Experiment>),
    Cancel(Ticket),
    /// Shows the alert, or takes it away.
    Alert(Option<String>),
    /// A notice that soon fades.
    Notify(String),
    /// Notes that stay until the next import.
    ImportNotes(Vec<String>),
    /// There is now something in storage that is worth keeping.
    AskToPersist,
    /// Opens the list of strategies at the card of the one with this id.
    OpenCard(String),
    ShowAddress(String),
    CopyLink(String),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    /// A name and a text that this tab must still have after a reload.
    NoteForTab(&'static str, String),
}
