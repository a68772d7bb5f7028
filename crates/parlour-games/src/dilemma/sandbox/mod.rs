//! Runs players' scripts in Rhai, within limits that are the same on every target.

mod compile;
mod faults;
mod functions;
mod game_view;
mod limits;
mod nesting;
mod syntax_advice;
mod tokens;
mod warnings;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Dynamic, Engine, Map, Scope};

use self::compile::Compiled;
use self::game_view::GameView;
use self::limits::{DEEPEST_CALLS, DEEPEST_TALL_CALLS, FULL_RESERVE, Limit, Usage};
use super::{Card, Fault, Host, Player, Script, Setting};

const MEMORY: &str = "memory";
const MOST_PRINTED_LINES: usize = 100;

/// What the engine's callbacks reach.
#[derive(Default)]
struct Runtime {
    usage: Usage,
    /// What the script that is running sees, lent by its player for one round.
    view: RefCell<GameView>,
    printed: RefCell<Vec<String>>,
}

impl Runtime {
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
    runtime: Rc<Runtime>,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new(Rc::default(), DEEPEST_CALLS)
    }
}

impl Sandbox {
    fn new(runtime: Rc<Runtime>, deepest_calls: usize) -> Self {
        let mut engine = compile::parser(Vec::new());
        engine.set_max_call_levels(deepest_calls);
        limits::install(&mut engine, &runtime);
        functions::install(&mut engine, &runtime);
        game_view::install(&mut engine, &runtime);

        let state = runtime.clone();
        #[expect(deprecated, reason = "Rhai marks this hook as volatile, not as obsolete")]
        engine.on_var(move |name, _, context| match context.scope().get(name) {
            Some(value) => state.usage.weigh(value).map(|()| None),
            None => Ok(state.view.borrow().variable(name)),
        });
        Self { engine: Rc::new(engine), runtime }
    }
}

impl Host for Sandbox {
    fn player(&self, script: &Script, setting: Setting) -> Result<Box<dyn Player>, Fault> {
        let Compiled { code, has_tall_function } = compile::compile(&self.engine, script.source())?;
        let sandbox = match has_tall_function {
            true => Self::new(self.runtime.clone(), DEEPEST_TALL_CALLS),
            false => self.clone(),
        };
        let view = GameView::new(setting);
        Ok(Box::new(ScriptPlayer {
            sandbox,
            code,
            view,
            scope: Scope::new(),
            reserve: FULL_RESERVE,
        }))
    }

    fn warnings(&self, script: &Script) -> Vec<Fault> {
        if !script.needs_engine() {
            return Vec::new();
        }
        let compiled = compile::compile(&self.engine, script.source());
        compiled.map(|compiled| warnings::find(&compiled.code, script.source())).unwrap_or_default()
    }

    fn take_printed(&self) -> Vec<String> {
        self.runtime.printed.take()
    }
}

struct ScriptPlayer {
    sandbox: Sandbox,
    code: AST,
    view: GameView,
    /// Between rounds it holds the memory alone.
    scope: Scope<'static>,
    /// Operations in hand, over all its games against this opponent.
    reserve: u32,
}

impl Player for ScriptPlayer {
    fn begin(&mut self, seed: u64) {
        self.view.begin(seed);
        self.scope.clear();
        self.scope.push(MEMORY, Map::new());
    }

    fn play(&mut self) -> Result<Card, Fault> {
        let Sandbox { engine, runtime } = &self.sandbox;
        runtime.usage.reset();
        std::mem::swap(&mut self.view, &mut runtime.view.borrow_mut());
        let result = engine.eval_ast_with_scope::<Dynamic>(&mut self.scope, &self.code);
        std::mem::swap(&mut self.view, &mut runtime.view.borrow_mut());
        self.scope.rewind(1);

        // Some of Rhai's functions swallow a callback's error, so the count of usage has the last word.
        match (runtime.usage.breach(), result) {
            (Some(limit), result) => Err(faults::of_limit(limit, result.err().as_deref())),
            (None, Err(error)) => Err(faults::of_run(&error)),
            (None, Ok(value)) => {
                let left = runtime.usage.settle(self.reserve);
                self.reserve = left.ok_or_else(|| faults::of_limit(Limit::Budget, None))?;
                game_view::card(&value).ok_or_else(|| faults::of_result(&value))
            }
        }
    }

    fn observe(&mut self, mine: Card, theirs: Card) {
        self.view.observe(mine, theirs);
    }
}
