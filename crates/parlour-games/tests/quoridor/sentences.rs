use parlour_games::quoridor::Engine;
use parlour_games::session::{Effort, Game, Thinker};

use crate::{position, step};

#[test]
fn a_move_is_narrated_by_its_kind() {
    let facing = position("position=e4,e5//1,1/1", "");
    let told = ["d4", "e6", "a1h"].map(|word| facing.narrate(step(word)));
    assert_eq!(told, ["moved to d4", "jumped to e6", "placed a fence at a1h"]);
}

#[test]
fn a_critique_counts_what_the_move_costs() {
    for (keys, moves, word, answer, sentence) in [
        ("", "e2 e8", "e1", "e7", "e1 lengthens your route from 7 to 8 steps."),
        ("", "e2 e8", "e8h", "e7", "e8h lengthens your route from 7 to 8 steps."),
        ("", "e2 e8", "e3", "e3h", "The reply e3h lengthens your route from 6 to 7 steps."),
        (
            "position=a1,e9//10,10/1",
            "",
            "e8h",
            "d9",
            "only from 8 to 9 steps, and leaves 9 fences in hand against 10.",
        ),
        ("", "", "e2", "a1h", "It leaves time for a fence at a1h."),
        ("", "", "a1h", "e8", "the other side’s route is no longer than before."),
        ("position=a5,e2//1,1/1", "", "a6", "e1", "It lets the other side reach the goal at e1."),
        (
            "position=e4,e6//1,0/1",
            "",
            "e5",
            "e4",
            "jump to e4. Then your pawn has 4 steps to go and 1 fence",
        ),
        ("", "e2 e8 e1 e9 e2 e8 e1", "e9", "e2", "which is a draw."),
    ] {
        let critique = position(keys, moves).critique(step(word), Some(step(answer)));
        assert!(critique.contains(sentence), "{keys} {moves} {word}: {critique}");
    }
}

#[test]
fn a_hint_names_its_move_and_says_why() {
    for (keys, sentence) in [
        ("position=e8,a5//0,0/1", "Step to e9, which reaches your goal and wins."),
        (
            "position=e7,a5//0,0/1",
            "Step to e8. It shortens your route from 2 to 1, while the other side needs 4.",
        ),
        (
            "position=e2,a3//0,0/1",
            "You cannot win against best play, but this is the most stubborn.",
        ),
        (
            "position=h7,a2//1,0/1",
            "Place a fence at a1h. It lengthens the other side’s route from 1 to 3 steps",
        ),
    ] {
        let judged =
            Engine::default().judge(&position(keys, ""), Effort::Review, &|| 0.0, &mut drop);
        assert!(judged.reason.contains(sentence), "{keys}: {}", judged.reason);
    }
}
