//! A module's constants, which the linker has left as a data segment each.

use std::collections::{BTreeMap, BTreeSet};

use walrus::ir::{Const, Instr, InstrLocId, Load, LoadSimd, Store, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, Data, DataId, DataKind, FunctionId, FunctionKind, Module};

/// Code may count from a little before a text, or back from its end.
const SLACK: u32 = 4;
/// This many printable bytes are a text even with no word among them, as URL escapes are.
const LONG_TEXT: usize = 500;

/// The texts that only `late` functions mention, and the places in the source that panics name. Until
/// those arrive they read as empty, so a panic gives its message without a file and a line.
/// Tables stay with the first part, since code may reach one from an address that lies in another.
pub(crate) fn late_only(
    module: &Module,
    early: &BTreeSet<FunctionId>,
    late: &BTreeSet<FunctionId>,
) -> Vec<DataId> {
    let all: BTreeMap<u32, &Data> =
        module.data.iter().filter_map(|data| Some((address(&data.kind)?, data))).collect();
    let is_source_file = |data: &Data| data.value.ends_with(b".rs\0");
    let is_panics_place = |data: &Data| {
        let file = words(data).next().and_then(|first| all.get(&first));
        is_source_file(data) || data.value.len() == 16 && file.is_some_and(|it| is_source_file(it))
    };
    let (places, others): (Vec<&Data>, Vec<&Data>) =
        all.values().partition(|data| is_panics_place(data));
    let (mut needed, wanted) = (addresses(module, early), addresses(module, late));
    needed.extend(others.iter().flat_map(|data| words(data)));
    let is_late = |data: &Data| {
        address(&data.kind).is_some_and(|start| {
            let span = start.saturating_sub(SLACK)..=start + data.value.len() as u32;
            wanted.contains(&start) && needed.range(span).next().is_none()
        })
    };
    let texts = others.into_iter().filter(|data| is_text(data) && is_late(data));
    texts.chain(places).map(Data::id).collect()
}

/// Whatever in a constant might be an address.
fn words(data: &Data) -> impl Iterator<Item = u32> {
    data.value.windows(4).filter_map(|bytes| bytes.try_into().ok()).map(u32::from_le_bytes)
}

fn is_text(data: &Data) -> bool {
    let printable = data.value.iter().filter(|byte| matches!(byte, b' '..=b'~')).count();
    let has_word = data.value.windows(4).any(|run| run.iter().all(u8::is_ascii_lowercase));
    // A format's template has a few other bytes among its words.
    let is_long_and_plain = printable == data.value.len() && printable >= LONG_TEXT;
    has_word && 2 * printable > data.value.len() || is_long_and_plain
}

fn address(kind: &DataKind) -> Option<u32> {
    match kind {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(at)), .. } => Some(*at as u32),
        _ => None,
    }
}

/// Every number in these functions that might be an address.
fn addresses(module: &Module, functions: &BTreeSet<FunctionId>) -> BTreeSet<u32> {
    struct Addresses(BTreeSet<u32>);
    impl Visitor<'_> for Addresses {
        fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
            self.0.extend(match instruction {
                Instr::Const(Const { value: Value::I32(number) }) => Some(*number as u32),
                Instr::Load(Load { arg, .. })
                | Instr::Store(Store { arg, .. })
                | Instr::LoadSimd(LoadSimd { arg, .. }) => Some(arg.offset as u32),
                _ => None,
            });
        }
    }
    let mut found = Addresses(BTreeSet::new());
    for &id in functions {
        if let FunctionKind::Local(function) = &module.funcs.get(id).kind {
            dfs_in_order(&mut found, function, function.entry_block());
        }
    }
    found.0
}

/// Makes one segment of each run of constants, with zeros in any gap of up to `widest_gap` bytes.
pub(crate) fn join(module: &mut Module, widest_gap: usize) {
    let placed = module.data.iter().filter_map(|data| Some((address(&data.kind)?, data.id())));
    let mut run: Option<(usize, DataId)> = None;
    for (start, id) in placed.collect::<BTreeSet<_>>() {
        let start = start as usize;
        let adjoins = |&(first, run): &(usize, DataId)| {
            start - first - module.data.get(run).value.len() <= widest_gap
        };
        let Some((first, run)) = run.filter(adjoins) else {
            run = Some((start, id));
            continue;
        };
        let value = std::mem::take(&mut module.data.get_mut(id).value);
        let joined = &mut module.data.get_mut(run).value;
        joined.resize(start - first, 0);
        joined.extend(value);
        delete(module, id);
    }
}

pub(crate) fn delete(module: &mut Module, id: DataId) {
    module.memories.iter_mut().for_each(|memory| _ = memory.data_segments.remove(&id));
    module.data.delete(id);
}
