use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_games::store::{Shelf, Storage};

/// One browser's storage, which its tabs share.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if there is a limit.
    pub(crate) room: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub(crate) fn shelf(&self) -> Shelf {
        Shelf::new(self.clone())
    }

    pub(crate) fn entries(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let fits = self.room.replace(self.room.get().map(|room| room.saturating_sub(1))) != Some(0);
        if fits {
            self.entries.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        Storage::keys(&self.entries(), prefix)
    }
}
