/// An experiment worth seeing, one click away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The label of its button.
    pub name: &'static str,
    /// What it asks, to someone who has not yet run it.
    pub question: &'static str,
    /// What to look for in its results. A test holds each claim to be true.
    pub lesson: &'static str,
    /// Its link, without the `#`.
    pub fragment: &'static str,
}

/// The first fills the form until another is chosen.
pub const PRESETS: &[Preset] = &[
    Preset {
        name: "The classics",
        question: "Can you come top without winning a single game?",
        lesson: "Defector never loses a game and Tit for Tat never wins one. Yet Tit for Tat scores far more, because it gets others to cooperate.",
        fragment: "entrants=tit-for-tat,cooperator,defector,grudger,win-stay-lose-shift,tit-for-two-tats,random,prober",
    },
    Preset {
        name: "One round",
        question: "What if you will never meet again?",
        lesson: "With no tomorrow there is no revenge to fear, and Defector comes top. Raise the rounds to see when that stops paying.",
        fragment: "entrants=tit-for-tat,cooperator,defector,grudger,win-stay-lose-shift,tit-for-two-tats,random&rounds=1&games=200",
    },
    Preset {
        name: "Mistakes",
        question: "When cards get misplayed, does it pay to forgive?",
        lesson: "One card in twenty is misplayed. Grudger never gets over a slip, while Generous Tit for Tat forgives and passes plain Tit for Tat.",
        fragment: "entrants=tit-for-tat,generous-tit-for-tat,tit-for-two-tats,grudger,win-stay-lose-shift,defector,suspicious-tit-for-tat&noise=0.05&games=100",
    },
    Preset {
        name: "Invasion",
        question: "Can a few fair players take over a world of cheats?",
        lesson: "Defectors feast on the cooperators and then starve. A few Tit for Tats inherit the world, unless bad luck wipes them out first, as it often does in a small population.",
        fragment: "entrants=tit-for-tat,cooperator,defector&shares=4,86,10&payoffs=3,0,5,1&generations=60&view=evolution",
    },
    Preset {
        name: "All thirty",
        question: "Does being nice still pay in short games?",
        lesson: "Thirty well-known strategies, in hidden games of 6 to 16 rounds as at the card table. The top five never defect first.",
        fragment: "rounds=hidden&games=200",
    },
    Preset {
        name: "1980",
        question: "Would Tit for Tat win Axelrod’s tournament again?",
        lesson: "Tit for Tat won in 1980, but not here. Several rivals are reconstructions from descriptions, and do not play quite as they did. Stein and Rapoport passes it by spotting the two that play at random, and defecting on them. The lesson holds: the top eight cooperate with each other almost to the last card.",
        fragment: "entrants=1980&rounds=200&payoffs=3,0,5,1&self=0&games=50",
    },
    Preset {
        name: "All 133",
        question: "Who comes top when every strategy plays?",
        lesson: "Strategies that a computer bred for tournaments do best. Extortioners see to it that they are seldom outscored, and finish far down the table.",
        fragment: "entrants=133&payoffs=3,0,5,1",
    },
];
