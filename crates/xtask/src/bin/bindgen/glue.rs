//! Shortens wasm-bindgen's JavaScript.

use anyhow::{Result, bail};

/// Fallbacks for browsers that are not supported, sums that change nothing, and layout.
const SHORTER: [(&str, &str); 7] = [
    (
        "(typeof FinalizationRegistry === 'undefined')\n? { register: () => {}, unregister: () => {} }\n: ",
        "",
    ),
    ("(typeof webkitAudioContext !== 'undefined' ? webkitAudioContext : undefined)", "undefined"),
    (" + 4 * 0,", ","),
    ("(ptr / 1, ptr / 1 + len)", "(ptr, ptr + len)"),
    (";\n}", "}"),
    ("{\n", "{"),
    (" = ", "="),
];
const RESULT: &str = "const ret = ";

/// The loader always has a compiled module, so it needs none of the glue's ways to fetch one.
const STARTERS: &str = "function initSync({ module }) {
return __wbg_finalize_init(new WebAssembly.Instance(module, __wbg_get_imports()), module);
}
async function __wbg_init({ module_or_path: module }) {
return __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}
";

pub(crate) fn shortened(glue: &str) -> Result<String> {
    let lines = glue.lines().map(str::trim);
    let code = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
    let mut glue = join_returns(code).join("\n");
    let ends = ["async function __wbg_load(", "return Object.assign(__wbg_init,"];
    let [Some(start), Some(end)] = ends.map(|words| glue.find(words)) else {
        bail!("wasm-bindgen's glue no longer has both of {ends:?}");
    };
    glue.replace_range(start..end, STARTERS);
    // Only the fetching used the first, and every supported browser has `encodeInto`.
    remove_block(&mut glue, "let script_src;\n");
    remove_block(&mut glue, "if (!('encodeInto' in ");
    Ok(SHORTER.iter().fold(glue, |glue, (long, short)| glue.replace(long, short)))
}

/// Turns `const ret = x;` and `return ret;` into one line.
fn join_returns<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        match joined.last_mut() {
            Some(last) if line == "return ret;" && last.starts_with(RESULT) => {
                last.replace_range(..RESULT.len(), "return ");
            }
            _ => joined.push(line.to_owned()),
        }
    }
    joined
}

/// Removes from `start`, if the glue has it, to the first line that is only a closing brace.
fn remove_block(glue: &mut String, start: &str) {
    const END: &str = "\n}\n";
    if let Some(start) = glue.find(start)
        && let Some(length) = glue[start..].find(END)
    {
        glue.replace_range(start..start + length + END.len(), "");
    }
}
