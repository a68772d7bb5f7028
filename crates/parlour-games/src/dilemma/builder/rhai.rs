//! A machine as a script that lays the same cards, for someone who wants to go further.

use super::Design;

const START: &str = "\
// This runs once for each round, and ends with a card:
// C to cooperate, or D to defect.
// mine[-1] and theirs[-1] are the last two cards.
";

impl Design {
    /// Its source in Rhai. It draws on chance when the machine does, so a seed gives both the
    /// same cards.
    pub fn to_rhai(&self) -> String {
        let (mut turns, mut cards) = (String::new(), String::new());
        for mood in self.reachable() {
            let name = self.quoted(mood);
            turns += &format!("    {name} => {},\n", self.next_mood(mood));
            cards += &format!("  {name} => {},\n", card(self.moods()[mood].cooperation));
        }
        let opening = self.quoted(0);
        format!(
            "{START}if round == 1 {{\n  memory.mood = {opening};\n}} else {{\n  \
             memory.mood = switch memory.mood {{\n{turns}  }};\n}}\n\n\
             // Each mood has its card.\nswitch memory.mood {{\n{cards}}}\n"
        )
    }

    fn quoted(&self, mood: usize) -> String {
        format!("\"{}\"", self.name_of(mood))
    }

    fn next_mood(&self, mood: usize) -> String {
        let [cc, cd, dc, dd] = self.moods()[mood].next.map(|next| self.quoted(next.into()));
        if self.heeds_own_card(mood) {
            format!(
                "switch [mine[-1], theirs[-1]] {{\n      [C, C] => {cc},\n      [C, D] => {cd},\n      \
                 [D, C] => {dc},\n      [D, D] => {dd},\n    }}"
            )
        } else if cc == cd {
            cc
        } else {
            format!("if theirs[-1] == C {{ {cc} }} else {{ {cd} }}")
        }
    }
}

/// A machine lays its rarer card on a low draw, and so must the script.
fn card(cooperation: u8) -> String {
    let (odds, rarer, usual) = match cooperation {
        100.. => return "C".to_owned(),
        0 => return "D".to_owned(),
        50.. => (100 - cooperation, 'D', 'C'),
        _ => (cooperation, 'C', 'D'),
    };
    let odds = if odds == 33 { "1.0 / 3.0".to_owned() } else { format!("0.{odds:02}") };
    format!("if chance({odds}) {{ {rarer} }} else {{ {usual} }}")
}
