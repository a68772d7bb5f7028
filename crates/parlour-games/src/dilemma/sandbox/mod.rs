//! Runs players' scripts in Rhai, within limits that are the same on every target.

mod faults;
mod library;
mod meter;
mod sight;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Dynamic, Engine, Map, Scope};

use self::meter::{FULL_RESERVE, Limit, Meter};
use self::sight::Sight;
use super::{Card, Fault, Host, Player, Script, Setting};

const MEMORY: &str = "memory";
const MOST_PRINTED_LINES: usize = 100;

/// What the engine's callbacks reach.
#[derive(Default)]
struct Shared {
    meter: Meter,
    /// What the script that is running sees, lent by its player for one round.
    sight: RefCell<Sight>,
    printed: RefCell<Vec<String>>,
}

impl Shared {
    fn print(&self, line: &str) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() < MOST_PRINTED_LINES {
            printed.push(line.chars().take(200).collect());
        }
    }
}

/// The script engine.
#[derive(Clone)]
pub struct Sandbox {
    engine: Rc<Engine>,
    shared: Rc<Shared>,
}

impl Default for Sandbox {
    fn default() -> Self {
        let shared = Rc::new(Shared::default());
        let mut engine = Engine::new_raw();
        engine.set_strict_variables(true);
        meter::install(&mut engine, &shared);
        library::install(&mut engine, &shared);
        sight::install(&mut engine, &shared);

        let state = shared.clone();
        #[expect(deprecated, reason = "Rhai marks this hook as volatile, not as obsolete")]
        engine.on_var(move |name, _, context| match context.scope().get(name) {
            Some(value) => state.meter.weigh(value).map(|()| None),
            None => Ok(state.sight.borrow().variable(name)),
        });
        Self { engine: Rc::new(engine), shared }
    }
}

impl Host for Sandbox {
    fn player(&self, script: &Script, setting: Setting) -> Result<Box<dyn Player>, Fault> {
        let mut names = Scope::new();
        for name in sight::VARIABLES {
            names.push_constant(name, ());
        }
        names.push(MEMORY, ());
        let code = (self.engine.compile_with_scope(&names, script.source()))
            .map_err(|error| faults::of_syntax(&error, script.source()))?;
        let (sandbox, sight) = (self.clone(), Sight::new(setting));
        Ok(Box::new(ScriptPlayer {
            sandbox,
            code,
            sight,
            scope: Scope::new(),
            reserve: FULL_RESERVE,
        }))
    }

    fn take_printed(&self) -> Vec<String> {
        self.shared.printed.take()
    }
}

struct ScriptPlayer {
    sandbox: Sandbox,
    code: AST,
    sight: Sight,
    /// Between rounds it holds the memory alone.
    scope: Scope<'static>,
    /// Operations in hand, over all its games against this opponent.
    reserve: u32,
}

impl Player for ScriptPlayer {
    fn begin(&mut self, seed: u64) {
        self.sight.begin(seed);
        self.scope.clear();
        self.scope.push(MEMORY, Map::new());
    }

    fn play(&mut self) -> Result<Card, Fault> {
        let Sandbox { engine, shared } = &self.sandbox;
        shared.meter.reset();
        std::mem::swap(&mut self.sight, &mut shared.sight.borrow_mut());
        let result = engine.eval_ast_with_scope::<Dynamic>(&mut self.scope, &self.code);
        std::mem::swap(&mut self.sight, &mut shared.sight.borrow_mut());
        self.scope.rewind(1);

        // Some of Rhai's functions swallow a callback's error, so the meter has the last word.
        match (shared.meter.breach(), result) {
            (Some(limit), result) => Err(faults::of_limit(limit, result.err().as_deref())),
            (None, Err(error)) => Err(faults::of_run(&error)),
            (None, Ok(value)) => {
                let left = shared.meter.settle(self.reserve);
                self.reserve = left.ok_or_else(|| faults::of_limit(Limit::Budget, None))?;
                sight::card(&value).ok_or_else(|| faults::of_result(&value))
            }
        }
    }

    fn observe(&mut self, mine: Card, theirs: Card) {
        self.sight.observe(mine, theirs);
    }
}
