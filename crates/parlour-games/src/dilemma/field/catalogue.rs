//! Every built-in strategy, each defined here and nowhere else.
//!
//! An entry is its variant, id, name, family, marks and source; then a line on how it plays, and
//! any details that the line leaves out; then how it plays. "You" is the other side.

use super::first_tournament::*;
use super::history_player::Reflex;
use super::lookup::Entries::{Cards, Chances};
use super::lookup::lookup;
use super::machines::{Cycle, Moods, Transitions, c, d, moods};
use super::memory_one::{ZeroDeterminant, memory_one};
use super::one_offs::*;
use super::tallies::Offence::{Defection, Exploitation, TwoDefections};
use super::tallies::Penalty::{Fixed, Growing, InKind};
use super::tallies::{Grudge, Majority, punisher};
use super::{CONTENT, COPIED, UNFORGIVING};
use crate::dilemma::Card::{Cooperate as C, Defect as D};
use crate::dilemma::{Family, Mood};

super::strategies! {
    // The thirty. Seeds draw from them by position, so their order never changes.
    TitForTat "tit-for-tat" "Tit for Tat" MemoryOne [NICE] AXELROD_1980
        "Cooperates first, then copies your last card."
        "Anatol Rapoport’s entry, which won in 1980."
        => memory_one(1.0, [1.0, 0.0, 1.0, 0.0]).because(COPIED);
    Cooperator "cooperator" "Cooperator" MemoryOne [NICE] AXELROD_1984
        "Always cooperates, whatever you do."
        => memory_one(1.0, [1.0; 4]).because("It always cooperates.");
    Defector "defector" "Defector" MemoryOne [] AXELROD_1984
        "Always defects, whatever you do."
        => memory_one(0.0, [0.0; 4]).because("It always defects.");
    Grudger "grudger" "Grudger" Machine [NICE] AXELROD_1980
        "Cooperates until you defect once, then defects for ever."
        "James Friedman’s entry, seventh in 1980. It is also called Grim Trigger."
        => Moods(&[c(0, 1), d(1, 1)], [CONTENT, UNFORGIVING]);
    WinStayLoseShift "win-stay-lose-shift" "Win-Stay Lose-Shift" MemoryOne [NICE] NOWAK_1993
        "Keeps its card after you cooperate, and changes it after you defect."
        "It cooperates first, and is also called Pavlov."
        => memory_one(1.0, [1.0, 0.0, 0.0, 1.0])
            .because("It keeps its card if you cooperated, and changes it if you defected.");
    GenerousTitForTat "generous-tit-for-tat" "Generous Tit for Tat" MemoryOne [NICE CHANCE] NOWAK_1993
        "Copies your last card, but forgives one defection in three."
        "It cooperates first, and chance decides which defections it forgives."
        => memory_one(1.0, [1.0, 1.0 / 3.0, 1.0, 1.0 / 3.0]).because(COPIED);
    TitForTwoTats "tit-for-two-tats" "Tit for Two Tats" Machine [NICE] AXELROD_1984
        "Defects only after you have defected twice running."
        => Moods(&[c(0, 1), c(0, 2), d(0, 2)], TWICE);
    Random "random" "Random" MemoryOne [CHANCE] AXELROD_1980
        "Tosses a coin for every card."
        "It came last of the fifteen in 1980."
        => memory_one(0.5, [0.5; 4]).because("It tossed a coin.");
    SuspiciousTitForTat "suspicious-tit-for-tat" "Suspicious Tit for Tat" MemoryOne [] HILBE_2013
        "Defects first, then copies your last card."
        => memory_one(0.0, [1.0, 0.0, 1.0, 0.0]).because(COPIED);
    Prober "prober" "Prober" Machine [] LI_2011
        "Opens D, C, C, then exploits you if you did not hit back, or else copies you."
        "It defects for ever if you cooperated in both rounds 2 and 3."
        => moods(&[d(1, 1), c(2, 4), c(3, 5), d(3, 3), c(4, 5), d(4, 5)]);
    NaiveProber "naive-prober" "Naive Prober" MemoryOne [CHANCE] LI_2011
        "Copies your last card, but tries a defection one time in ten."
        "It cooperates first."
        => memory_one(1.0, [0.9, 0.0, 0.9, 0.0]).because(COPIED);
    RemorsefulProber "remorseful-prober" "Remorseful Prober" OneOff [CHANCE] LI_2011
        "Tries a defection one time in ten like Naive Prober, but lets you hit back once."
        "Otherwise it cooperates first, and then copies your last card."
        => RemorsefulProber { probes: [false; 2] };
    Gradual "gradual" "Gradual" Punisher [NICE] CRISTAL_2018
        "Answers a defection with one for each of yours so far, then cooperates twice."
        "Defections during a punishment are counted, but do not start another."
        => punisher(Defection, InKind, 2);
    TwoTitsForTat "two-tits-for-tat" "Two Tits for Tat" Machine [NICE] AXELROD_1984
        "Answers each defection with two."
        "It defects if you defected in either of the last two rounds."
        => Moods(&[c(0, 1), d(2, 1), d(0, 1)], [CONTENT, "You defected within two rounds."]);
    Alternator "alternator" "Alternator" MemoryOne [] AXELROD_1984
        "Cooperates and defects by turns."
        "It cooperates first, and then plays the opposite of its own last card."
        => memory_one(1.0, [0.0, 0.0, 1.0, 1.0]).because("It changed its card, as it does every round.");
    Bully "bully" "Bully" MemoryOne [] NACHBAR_1992
        "Defects first, then plays the opposite of your last card."
        => memory_one(0.0, [0.0, 1.0, 0.0, 1.0]).because("It played the opposite of your last card.");
    SoftGoByMajority "soft-go-by-majority" "Soft Go by Majority" Majority [NICE] AXELROD_1984
        "Plays the card that you have played most, and cooperates on a tie."
        => Majority { window: None, tie: C };
    HardGoByMajority "hard-go-by-majority" "Hard Go by Majority" Majority [] MITTAL_2009
        "Plays the card that you have played most, and defects on a tie."
        => Majority { window: None, tie: D };
    HardTitForTat "hard-tit-for-tat" "Hard Tit for Tat" Machine [NICE] STEWART_2012
        "Defects if you defected in any of the last three rounds."
        => Moods(&[c(0, 1), d(2, 1), d(3, 1), d(0, 1)], [CONTENT, "You defected within three rounds."]);
    ForgivingTitForTat "forgiving-tit-for-tat" "Forgiving Tit for Tat" OneOff [NICE] AXELROD_LIBRARY
        "Copies your last card only while over a tenth of yours are defections."
        "Otherwise it cooperates."
        => Reflex(forgiving_tit_for_tat);
    OmegaTitForTat "omega-tit-for-tat" "Omega Tit for Tat" OneOff [NICE] SLANY_2007
        "Copies you, but breaks cycles of revenge and gives up on erratic players."
        "After you change cards three times running, it cooperates twice. It adds a point when you change your card and one when you differ from it, takes one off when you cooperate twice running, and defects while there are eight or more."
        => Omega { deadlock: 0, randomness: 0 };
    OriginalGradual "original-gradual" "Original Gradual" Punisher [NICE] BEAUFILS_1997
        "Punishes for one round longer each time, then cooperates twice."
        => punisher(Defection, Growing, 2);
    SoftGrudger "soft-grudger" "Soft Grudger" Punisher [NICE] LI_2011
        "Answers a defection with four, then cooperates twice."
        => punisher(Defection, Fixed(4), 2);
    FoolMeOnce "fool-me-once" "Fool Me Once" Machine [NICE] AXELROD_LIBRARY
        "Forgives one defection, and never a second."
        => moods(&[c(0, 1), c(1, 2), d(2, 2)]);
    Shubik "shubik" "Shubik" Punisher [NICE] AXELROD_1980
        "Punishes for one round longer each time that you exploit it."
        "Martin Shubik’s entry, fifth in 1980."
        => punisher(Exploitation, Growing, 0);
    Davis "davis" "Davis" Punisher [NICE] AXELROD_1980
        "Cooperates for ten rounds, then plays Grudger, counting those ten too."
        "Morton Davis’s entry, eighth in 1980."
        => Grudge("CCCCCCCCCC");
    Handshake "handshake" "Handshake" Machine [] ROBSON_1990
        "Opens C, D, and cooperates only with those who open the same way."
        => moods(&[c(1, 3), d(3, 2), c(2, 2), d(3, 3)]);
    CyclerCcd "cycler-ccd" "Cycler CCD" Cycle [] MITTAL_2009
        "Repeats C, C, D and ignores you."
        => Cycle("CCD");
    CyclerDdc "cycler-ddc" "Cycler DDC" Cycle [] MITTAL_2009
        "Repeats D, D, C and ignores you."
        => Cycle("DDC");
    EvolvedFsm16 "evolved-fsm-16" "Evolved FSM 16" Machine [NICE] HARPER_2017
        "Follows a machine of states that a computer bred to win tournaments."
        "It cooperates until you defect. From then on each of your cards moves it among fourteen states, one of which defects for ever."
        => Transitions(0, C, &[
            (0, 0, C, 12, D), (1, 3, D, 6, C), (2, 2, D, 14, D), (3, 3, D, 3, D),
            (5, 12, D, 10, D), (6, 5, C, 12, D), (7, 3, D, 1, C), (8, 5, C, 5, C),
            (10, 11, D, 8, C), (11, 15, D, 5, D), (12, 8, C, 11, D), (13, 13, D, 7, D),
            (14, 13, D, 13, D), (15, 15, D, 2, C),
        ]);

    // The rest of Axelrod's first tournament.
    TidemanAndChieruzzi "tideman-and-chieruzzi" "Tideman and Chieruzzi" OneOff [LENGTH] AXELROD_1980
        "Punishes for longer each time, but may give you a fresh start."
        "A fresh start is two cooperations and a clean slate. You get one if you have just cooperated, are ten points behind, have had none for twenty rounds, and are three standard deviations from a fair coin. If told the length, it gives none in the last ten rounds and defects in the last two. Second in 1980."
        => TIDEMAN_AND_CHIERUZZI;
    Nydegger "nydegger" "Nydegger" OneOff [NICE] AXELROD_1980
        "Defects only after certain patterns in the last three rounds."
        "It copies you for three rounds, but defects in the third if you alone defected and then it alone did. After that it counts 2 for your defection and 1 for its own, weighs the last three rounds by 16, 4 and 1 from the latest, and defects on 19 of the 64 totals. Third in 1980."
        => Reflex(nydegger);
    Grofman "grofman" "Grofman" MemoryOne [NICE CHANCE] AXELROD_1980
        "Cooperates if your last cards matched, or else two times in seven."
        "It cooperates first. Fourth in 1980."
        => memory_one(1.0, [1.0, 2.0 / 7.0, 2.0 / 7.0, 1.0]);
    SteinAndRapoport "stein-and-rapoport" "Stein and Rapoport" OneOff [LENGTH] AXELROD_1980
        "Cooperates four times, then copies you unless you look random."
        "In every fifteenth round it tests your cards against a fair coin at the 5% level, and defects until the next test if it cannot tell them apart. If told the length, it defects in the last two rounds. Sixth in 1980."
        => STEIN_AND_RAPOPORT;
    Graaskamp "graaskamp" "Graaskamp" OneOff [CHANCE] AXELROD_1980
        "Copies you, tests you in round 51, then sneaks in defections."
        "From round 57 it defects for ever once your cards look like a fair coin’s, and goes on copying Tit for Tat or its own twin. With anyone else it cooperates, but for a defection every 5 to 14 rounds. Ninth in 1980."
        => GRAASKAMP;
    Downing "downing" "Downing" OneOff [] AXELROD_1980
        "Estimates how you answer each card, and plays the one that pays better."
        "It opens with two defections, and changes its card when both seem to pay alike. Tenth in 1980."
        => DOWNING;
    Feld "feld" "Feld" OneOff [CHANCE] AXELROD_1980
        "Copies your last card, but defects more and more as the game goes on."
        "Its chance of returning a cooperation falls evenly from certain to a half over 200 rounds. Eleventh in 1980."
        => Reflex(feld);
    Joss "joss" "Joss" MemoryOne [CHANCE] AXELROD_1980
        "Copies your last card, but returns only nine cooperations in ten."
        "It cooperates first. Twelfth in 1980."
        => memory_one(1.0, [0.9, 0.0, 0.9, 0.0]).because(COPIED);
    Tullock "tullock" "Tullock" OneOff [CHANCE] AXELROD_1980
        "Cooperates eleven times, then a little less often than you."
        "Its chance of cooperating is your rate over the last ten rounds, less ten points. Thirteenth in 1980."
        => Reflex(tullock);
    Anonymous "anonymous" "Anonymous" MemoryOne [CHANCE] AXELROD_1980
        "Stands in for a lost entry of 1980 that seemed to play at random."
        "Its chance of cooperating is said to have stayed mostly between 30% and 70%. Drawing that chance afresh in each round comes to tossing a coin. Fourteenth in 1980."
        => memory_one(0.5, [0.5; 4]).because("It tossed a coin.");

    // Zero-determinant strategies.
    ZdExtort2 "zd-extort-2" "ZD Extort 2" ZeroDeterminant [CHANCE] STEWART_2012
        "Takes twice your gain over mutual defection."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 8/9, 1/2, 1/3 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.5, baseline: 0.0, scale: 1.0 / 9.0 };
    ZdExtort2V2 "zd-extort-2-v2" "ZD Extort 2 v2" ZeroDeterminant [CHANCE] KUHN_2017
        "Takes twice your gain over mutual defection, and changes its card more readily."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 7/8, 7/16, 3/8 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.5, baseline: 0.0, scale: 0.125 };
    ZdExtort3 "zd-extort-3" "ZD Extort 3" ZeroDeterminant [CHANCE] PRESS_2012
        "Takes three times your gain over mutual defection."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 11/13, 1/2, 7/26 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 1.0 / 3.0, baseline: 0.0, scale: 3.0 / 26.0 };
    ZdExtort4 "zd-extort-4" "ZD Extort 4" ZeroDeterminant [CHANCE] AXELROD_LIBRARY
        "Takes four times your gain over mutual defection."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 11/17, 0, 8/17 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.25, baseline: 0.0, scale: 4.0 / 17.0 };
    ZdExtortion "zd-extortion" "ZD Extortion" ZeroDeterminant [CHANCE] ROEMHELD_2013
        "Takes ten times your gain over mutual defection."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 16/25, 9/50, 7/25 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.1, baseline: 0.0, scale: 0.2 };
    ZdGtft2 "zd-gtft-2" "ZD GTFT 2" ZeroDeterminant [NICE CHANCE] STEWART_2012
        "Generously bears twice your shortfall from mutual cooperation."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 1, 1/8, 1 and 1/4 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.5, baseline: 1.0, scale: 0.25 };
    ZdGen2 "zd-gen-2" "ZD Gen 2" ZeroDeterminant [NICE CHANCE] KUHN_2017
        "Bears twice your shortfall from mutual cooperation, and is slow to change its card."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 1, 9/16, 1/2 and 1/8 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.5, baseline: 1.0, scale: 0.125 };
    ZdMischief "zd-mischief" "ZD Mischief" ZeroDeterminant [CHANCE] ROEMHELD_2013
        "Holds your score to that of mutual defection, whatever you do."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 4/5, 3/5, 1/10 and 0 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.0, baseline: 0.0, scale: 0.1 };
    ZdSet2 "zd-set-2" "ZD Set 2" ZeroDeterminant [CHANCE] KUHN_2017
        "Holds your score halfway between mutual defection and mutual cooperation."
        "That holds in the long run. It cooperates first, and after CC, CD, DC and DD, with its own card first, with chances of 3/4, 1/4, 1/2 and 1/4 at payoffs 3,0,5,1. It fits these to other payoffs where that is possible."
        => ZeroDeterminant { slope: 0.0, baseline: 0.5, scale: 0.25 };

    // Memory-one.
    AllcOrAlld "allc-or-alld" "ALLC or ALLD" MemoryOne [CHANCE] AKIN_2015
        "Picks its first card by chance, then repeats its own last card."
        "It opens with a cooperation three times in five."
        => memory_one(0.6, [1.0, 1.0, 0.0, 0.0]);
    AntiTitForTat "anti-tit-for-tat" "Anti Tit for Tat" MemoryOne [] HILBE_2013
        "Cooperates first, then plays the opposite of your last card."
        => memory_one(1.0, [0.0, 1.0, 0.0, 1.0]);
    Appeaser "appeaser" "Appeaser" MemoryOne [NICE] AXELROD_LIBRARY
        "Cooperates first, and changes its card whenever you defect."
        "That is Win-Stay Lose-Shift by another name."
        => memory_one(1.0, [1.0, 0.0, 0.0, 1.0]);
    BurnBothEnds "burn-both-ends" "Burn Both Ends" MemoryOne [CHANCE] MARINOFF_1992
        "Returns every defection, and nine cooperations in ten."
        "It cooperates first, and is Joss by another name."
        => memory_one(1.0, [0.9, 0.0, 0.9, 0.0]);
    FirmButFair "firm-but-fair" "Firm but Fair" MemoryOne [NICE CHANCE] FREAN_1994
        "Hits back when exploited, but usually offers peace after you both defect."
        "It cooperates first, after your cooperation, and two times in three after you both defect."
        => memory_one(1.0, [1.0, 0.0, 1.0, 2.0 / 3.0]);
    PsoGamblerMem1 "pso-gambler-mem-1" "PSO Gambler Mem1" MemoryOne [NICE CHANCE] HARPER_2017
        "Goes by the last round, with chances that a computer tuned."
        "It cooperates first. After CC, CD, DC and DD, with its own card first, it cooperates 100%, 52%, 0% and 12% of the time."
        => memory_one(1.0, [1.0, 0.52173487, 0.0, 0.12050939]);
    SoftJoss "soft-joss" "Soft Joss" MemoryOne [NICE CHANCE] PRISON_1998
        "Copies your last card, but forgives one defection in ten."
        "It cooperates first."
        => memory_one(1.0, [1.0, 0.1, 1.0, 0.1]);
    StochasticCooperator "stochastic-cooperator" "Stochastic Cooperator" MemoryOne [CHANCE] ADAMI_2013
        "Mostly keeps up mutual cooperation, and otherwise leans to defecting."
        "It cooperates first. After CC, CD, DC and DD, with its own card first, it cooperates 93.5%, 22.9%, 26.6% and 42% of the time."
        => memory_one(1.0, [0.935, 0.229, 0.266, 0.42]);
    StochasticWsls "stochastic-wsls" "Stochastic WSLS" MemoryOne [CHANCE] AXELROD_LIBRARY
        "Plays Win-Stay Lose-Shift, but lays the other card one time in twenty."
        "It always cooperates first."
        => memory_one(1.0, [0.95, 0.05, 0.05, 0.95]);
    WinShiftLoseStay "win-shift-lose-stay" "Win-Shift Lose-Stay" MemoryOne [] LI_2011
        "Changes its card after you cooperate, and keeps it after you defect."
        "It defects first."
        => memory_one(0.0, [0.0, 1.0, 1.0, 0.0]);

    // Machines.
    CollectiveStrategy "collective-strategy" "Collective Strategy" Machine [] LI_2009
        "Opens C, D, then plays Grudger with those who opened the same way."
        "It defects for ever against anyone else."
        => moods(&[c(1, 3), d(3, 2), c(2, 3), d(3, 3)]);
    ContriteTitForTat "contrite-tit-for-tat" "Contrite Tit for Tat" Machine [NICE] WU_1995
        "Copies your last card, but accepts your revenge for its own slips."
        "If it defects by mistake, it cooperates until a cooperation has landed, and once more. Without mistakes it is Tit for Tat."
        => moods(&[Mood::new(100, [0, 1, 2, 2]), d(0, 1), Mood::new(100, [0, 0, 2, 2])]);
    Detective "detective" "Detective" Machine [] CASE_2017
        "Opens C, D, C, C, then exploits you if you never defected, or else copies you."
        => moods(&[c(1, 2), d(3, 4), d(4, 4), c(5, 6), c(6, 6), c(7, 8), c(6, 8), d(7, 7), d(6, 8)]);
    EasyGo "easy-go" "Easy Go" Machine [] PRISON_1998
        "Defects until you defect once, then cooperates for ever."
        => moods(&[d(0, 1), c(1, 1)]);
    EvolvedFsm4 "evolved-fsm-4" "Evolved FSM 4" Machine [NICE] HARPER_2017
        "Follows a machine of four states that a computer bred."
        "It cooperates until you defect. After that, only further defections of yours lead it back to its first state."
        => Transitions(0, C, &[
            (0, 0, C, 2, D), (1, 3, D, 0, C), (2, 2, D, 1, C), (3, 3, D, 1, D),
        ]);
    EvolvedFsm6 "evolved-fsm-6" "Evolved FSM 6" Machine [NICE] AXELROD_LIBRARY
        "Follows a machine of six states that a computer bred."
        "It cooperates until you defect, and hits back at once."
        => Transitions(4, C, &[
            (2, 2, D, 7, D), (3, 6, D, 4, C), (4, 4, C, 6, D), (5, 2, D, 7, D),
            (6, 3, C, 5, D), (7, 2, C, 3, D),
        ]);
    EvolvedFsm16Noise05 "evolved-fsm-16-noise-05" "Evolved FSM 16 Noise 05" Machine [NICE] HARPER_2017
        "Follows a machine that a computer bred for games with mistakes."
        "It has fourteen states, and was bred with one card in twenty misplayed."
        => Transitions(0, C, &[
            (0, 8, C, 3, D), (1, 13, C, 15, D), (2, 12, C, 3, D), (3, 10, C, 3, D),
            (4, 5, D, 4, D), (5, 4, D, 10, D), (6, 8, C, 6, D), (8, 2, C, 4, D),
            (10, 4, D, 1, D), (11, 14, D, 13, C), (12, 13, C, 2, C), (13, 13, C, 6, C),
            (14, 3, D, 13, D), (15, 5, D, 11, C),
        ]);
    Fortress3 "fortress-3" "Fortress 3" Machine [] ASHLOCK_2006B
        "Defects until you defect twice running, which it takes as a password."
        "It then cooperates until you defect, and starts again."
        => Transitions(1, D, &[(1, 1, D, 2, D), (2, 1, D, 3, C), (3, 3, C, 1, D)]);
    Fortress4 "fortress-4" "Fortress 4" Machine [] ASHLOCK_2006B
        "Defects until you defect three times running, which it takes as a password."
        "It then cooperates until you defect, and starts again."
        => Transitions(1, D, &[
            (1, 1, D, 2, D), (2, 1, D, 3, D), (3, 1, D, 4, C), (4, 4, C, 1, D),
        ]);
    GrudgerAlternator "grudger-alternator" "Grudger Alternator" Machine [NICE] PRISON_1998
        "Cooperates until you defect once, then defects and cooperates by turns."
        => moods(&[c(0, 1), d(2, 2), c(1, 1)]);
    HardProber "hard-prober" "Hard Prober" Machine [] PRISON_1998
        "Opens D, D, C, C, then exploits you if you did not hit back, or else copies you."
        "It defects for ever if you cooperated in both rounds 2 and 3."
        => moods(&[d(1, 1), d(2, 3), c(4, 5), c(5, 5), c(6, 6), c(5, 7), d(6, 6), d(5, 7)]);
    HardTitFor2Tats "hard-tit-for-2-tats" "Hard Tit for 2 Tats" Machine [NICE] STEWART_2012
        "Defects if you defected twice running within the last three rounds."
        => moods(&[c(0, 1), c(0, 2), d(3, 2), d(0, 1)]);
    NTitsForMTats "n-tits-for-m-tats" "N Tits for M Tats" Machine [NICE] AXELROD_LIBRARY
        "Answers two defections running with three."
        "Two more running start the three again."
        => moods(&[c(0, 1), c(0, 2), d(3, 2), d(4, 5), d(0, 1), d(0, 2)]);
    OppositeGrudger "opposite-grudger" "Opposite Grudger" Machine [] AXELROD_LIBRARY
        "Defects until you cooperate once, then cooperates for ever."
        => moods(&[d(1, 0), c(1, 1)]);
    Predator "predator" "Predator" Machine [] ASHLOCK_2006B
        "Cooperates once, then mostly defects, by a machine that evolution found."
        "It has nine states. If you never defect, it exploits you from the second round on."
        => Transitions(0, C, &[
            (0, 0, D, 1, D), (1, 2, D, 3, D), (2, 4, C, 3, D), (3, 5, D, 4, C),
            (4, 2, C, 6, D), (5, 7, D, 3, D), (6, 7, C, 7, D), (7, 8, D, 7, D),
            (8, 8, D, 6, D),
        ]);
    Prober2 "prober-2" "Prober 2" Machine [] PRISON_1998
        "Opens D, C, C, then trusts you if you hit back just once, or else copies you."
        "It cooperates for ever if you laid D and then C in rounds 2 and 3."
        => moods(&[d(1, 1), c(3, 2), c(4, 5), c(3, 5), c(4, 4), d(3, 5)]);
    Prober3 "prober-3" "Prober 3" Machine [] PRISON_1998
        "Opens D, C, then exploits you if you did not hit back, or else copies you."
        "It defects for ever if you cooperated in round 2."
        => moods(&[d(1, 1), c(2, 4), d(2, 2), c(3, 4), d(3, 4)]);
    Pun1 "pun-1" "Pun 1" Machine [] ASHLOCK_2006
        "Defects first, then cooperates and copies you by turns."
        => Transitions(1, D, &[(1, 2, C, 2, C), (2, 1, C, 1, D)]);
    Raider "raider" "Raider" Machine [] ASHLOCK_2014
        "Defects until you stand up to it, then copies you."
        "It settles into copying once you defect in an even round and again in the next. A cooperation in that next round starts it over."
        => Transitions(0, D, &[
            (0, 2, D, 2, D), (1, 1, C, 1, D), (2, 0, D, 3, C), (3, 0, D, 1, C),
        ]);
    RandomTitForTat "random-tit-for-tat" "Random Tit for Tat" Machine [CHANCE] AXELROD_LIBRARY
        "Cooperates first, then copies you and tosses a coin by turns."
        => moods(&[c(1, 2), c(3, 3), d(3, 3), Mood::new(50, [1, 2, 1, 2])]);
    Ripoff "ripoff" "Ripoff" Machine [] ASHLOCK_2008
        "Defects and cooperates by turns until you defect, then makes peace."
        "It answers your first defection with a cooperation, and copies you from then on."
        => Transitions(1, D, &[(1, 2, C, 3, C), (2, 1, D, 3, C), (3, 3, C, 3, D)]);
    SlowTitForTwoTats2 "slow-tit-for-two-tats-2" "Slow Tit for Two Tats 2" Machine [NICE] PRISON_1998
        "Changes to your card only when you have laid it twice running."
        "It starts by cooperating."
        => moods(&[c(0, 1), c(0, 2), d(3, 2), d(0, 2)]);
    SolutionB1 "solution-b1" "Solution B1" Machine [] ASHLOCK_2015
        "Defects until a round after your first cooperation, then cooperates for ever."
        => Transitions(1, D, &[(1, 2, D, 1, D), (2, 2, C, 3, C), (3, 3, C, 3, C)]);
    SolutionB5 "solution-b5" "Solution B5" Machine [] ASHLOCK_2015
        "Defects first, then follows a machine of six states that a computer bred."
        "If you open by cooperating, it cooperates from the second round until you defect."
        => Transitions(1, D, &[
            (1, 2, C, 6, D), (2, 2, C, 3, D), (3, 6, C, 1, D), (4, 3, C, 6, D),
            (5, 5, D, 4, D), (6, 3, C, 5, D),
        ]);
    SpitefulTitForTat "spiteful-tit-for-tat" "Spiteful Tit for Tat" Machine [NICE] PRISON_1998
        "Copies your last card until you defect twice running, then defects for ever."
        "It cooperates first."
        => moods(&[c(0, 1), d(0, 2), d(2, 2)]);
    Tf1 "tf1" "TF1" Machine [] KNIGHT_2018
        "Opens C, C, D as a handshake, by a machine bred to take over populations."
        "It has sixteen states, and was bred in the Moran process."
        => Transitions(0, C, &[
            (0, 7, C, 1, C), (1, 11, D, 11, D), (2, 8, D, 8, C), (3, 3, C, 12, D),
            (4, 6, C, 3, C), (5, 11, C, 8, D), (6, 13, D, 14, C), (7, 4, D, 2, D),
            (8, 14, D, 8, D), (9, 0, C, 10, D), (10, 8, C, 15, C), (11, 6, D, 5, D),
            (12, 6, D, 9, D), (13, 9, D, 8, D), (14, 8, D, 13, D), (15, 4, C, 5, C),
        ]);
    Tf2 "tf2" "TF2" Machine [] KNIGHT_2018
        "Opens C, D as a handshake, by a machine bred to take over populations."
        "It has fourteen states, and was bred in the Moran process."
        => Transitions(0, C, &[
            (0, 13, D, 12, D), (1, 3, D, 4, D), (2, 14, D, 9, D), (3, 0, C, 1, D),
            (4, 1, D, 2, D), (7, 12, D, 2, D), (8, 7, D, 9, D), (9, 8, D, 0, D),
            (10, 2, C, 15, C), (11, 7, D, 13, D), (12, 3, C, 8, D), (13, 7, C, 10, D),
            (14, 10, D, 7, D), (15, 15, C, 11, D),
        ]);
    Tf3 "tf3" "TF3" Machine [NICE] KNIGHT_2018
        "Cooperates until provoked, by a machine bred to take over populations."
        "It lets your first defection pass, and defects for ever if a second follows at once."
        => Transitions(0, C, &[
            (0, 0, C, 3, C), (1, 5, D, 0, C), (2, 3, C, 2, D), (3, 4, D, 6, D),
            (4, 3, C, 1, D), (5, 6, C, 3, D), (6, 6, D, 6, D), (7, 7, D, 5, C),
        ]);
    Thumper "thumper" "Thumper" Machine [NICE] ASHLOCK_2008
        "Answers a defection with two, and ignores your card between them."
        => Transitions(1, C, &[(1, 1, C, 2, D), (2, 1, D, 1, D)]);
    UsuallyCooperates "usually-cooperates" "Usually Cooperates" Machine [NICE] ASHLOCK_2009
        "Cooperates, except just after you go from defecting to cooperating."
        "It takes your defections in pairs, and so lets a run of even length pass."
        => Transitions(1, C, &[(1, 1, C, 2, C), (2, 1, D, 1, C)]);
    UsuallyDefects "usually-defects" "Usually Defects" Machine [] ASHLOCK_2009
        "Defects, except just after you go from cooperating to defecting."
        "It takes your cooperations in pairs, and so ignores a run of even length."
        => Transitions(1, D, &[(1, 2, D, 1, D), (2, 1, D, 1, C)]);

    // Lookup tables.
    Aon2 "aon-2" "AON2" LookupTable [NICE] HILBE_2017
        "Cooperates only if your cards matched its own in both of the last two rounds."
        "It opens C, C. The name stands for all or none."
        => lookup("CC", [2, 2, 0], Cards("CDDDDCDDDDCDDDDC"));
    Capri "capri" "CAPRI" LookupTable [NICE] MURASE_2020
        "Punishes a slip once, accepts the same for its own, and otherwise defects."
        "It looks at the last three rounds. It keeps up mutual cooperation, and returns to it when either side cooperates after three rounds of mutual defection."
        => lookup("", [3, 3, 0], Cards(
            "CDDDCDDDCDCDDDDDDCDDCDDDDDDDDDDDCDCDCDCDDDDDDDDDDDDDCDCCDDDDDDCD",
        ));
    DelayedAon1 "delayed-aon-1" "Delayed AON1" LookupTable [NICE] HILBE_2017
        "Cooperates after two rounds of matching cards, and in two more cases."
        "It opens C, C. It also cooperates when you have both just defected, whatever came before."
        => lookup("CC", [2, 2, 0], Cards("CDDDDCDCDDCDDCDC"));
    EvolvedLookerup111 "evolved-lookerup-1-1-1" "Evolved LookerUp 1-1-1" LookupTable [NICE] HARPER_2017
        "Looks up the last round and your first card in a table that a computer bred."
        "It cooperates first. If you opened with C, it cooperates only after you both did. If you opened with D, it does so only after it alone defected."
        => lookup("C", [1, 1, 1], Cards("CDDDDCDD"));
    EvolvedLookerup222 "evolved-lookerup-2-2-2" "Evolved LookerUp 2-2-2" LookupTable [NICE] HARPER_2017
        "Looks up the last two rounds and your first two cards in a table that a computer bred."
        "It opens C, C. The table has a card for each of the 64 cases."
        => lookup("CC", [2, 2, 2], Cards(
            "CDDCDCDDCDDDCDDDDDCDCDCCCDDCCDCDDDCCCCCDDDCDDDDDDDDDCCDDCDDDCCCD",
        ));
    PsoGambler111 "pso-gambler-1-1-1" "PSO Gambler 1-1-1" LookupTable [NICE CHANCE] HARPER_2017
        "Looks up the last round and your first card in a table of chances."
        "It cooperates first. A computer tuned the eight chances by particle swarm optimisation."
        => lookup("C", [1, 1, 1], Chances(&[
            1.0, 1.0, 0.123048, 0.577402, 0.0, 0.0, 0.135814, 0.118868,
        ]));
    PsoGambler222 "pso-gambler-2-2-2" "PSO Gambler 2-2-2" LookupTable [NICE CHANCE] HARPER_2017
        "Looks up the last two rounds and your first two cards in a table of chances."
        "It opens C, C. A computer tuned the 64 chances by particle swarm optimisation."
        => lookup("CC", [2, 2, 2], Chances(&[
            1.0, 1.0, 1.0, 0.0, 1.0, 0.952805, 0.0, 0.0,
            0.0, 0.808975, 0.0, 0.0, 0.021264, 0.0, 0.432786, 0.0,
            0.0, 0.0, 1.0, 0.151407, 1.0, 0.0, 0.0, 0.0,
            1.0, 0.0, 0.235631, 0.0, 0.0, 0.651476, 1.0, 0.0,
            0.0, 0.154124, 1.0, 0.0, 0.0, 0.249222, 1.0, 0.0,
            0.0, 0.0, 0.002276, 0.0, 0.0, 0.0, 0.0, 1.0,
            0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0,
            0.0, 0.0, 0.0, 0.773449, 1.0, 0.245231, 1.0, 0.0,
        ]));
    PsoGambler222Noise05 "pso-gambler-2-2-2-noise-05" "PSO Gambler 2-2-2 Noise 05" LookupTable [NICE CHANCE] HARPER_2017
        "Plays like PSO Gambler 2-2-2, with chances tuned for games with mistakes."
        "It opens C, C, and was tuned with one card in twenty misplayed."
        => lookup("CC", [2, 2, 2], Chances(&[
            1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.986038, 1.0,
            1.0, 0.0, 0.0, 0.162408, 0.635481, 0.0, 0.0, 0.0,
            1.0, 0.0, 1.0, 0.0, 1.0, 0.138632, 0.064346, 1.0,
            1.0, 1.0, 1.0, 1.0, 0.0, 0.772414, 1.0, 0.0,
            0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.509997, 1.0,
            0.0, 0.0, 0.005245, 0.874639, 0.0, 0.071277, 1.0, 0.0,
            1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0,
            0.0, 0.28124, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0,
        ]));
    Winner12 "winner-12" "Winner 12" LookupTable [NICE] MATHIEU_2015
        "Opens C, C, then goes by its own last card and your last two."
        "After its own C it copies you. After its own D it cooperates only if you laid C and then D."
        => lookup("CC", [1, 2, 0], Cards("CDCDDCDD"));
    Winner21 "winner-21" "Winner 21" LookupTable [] MATHIEU_2015
        "Opens D, C, then goes by its own last card and your last two."
        "After its own C it copies you. After its own D it cooperates only if you cooperated twice."
        => lookup("DC", [1, 2, 0], Cards("CDCDCDDD"));
    ZdMem2 "zd-mem-2" "ZD Mem2" LookupTable [CHANCE] SIWEI_LI_2014
        "Extends the zero-determinant idea to the last two rounds."
        "It opens C, C, and then has a chance of cooperating for each of the sixteen cases, from 1 in 11 to 11 in 12."
        => lookup("CC", [2, 2, 0], Chances(&[
            11.0 / 12.0, 4.0 / 11.0, 7.0 / 9.0, 0.1, 5.0 / 6.0, 3.0 / 11.0, 7.0 / 9.0, 0.1,
            2.0 / 3.0, 1.0 / 11.0, 7.0 / 9.0, 0.1, 0.75, 2.0 / 11.0, 7.0 / 9.0, 0.1,
        ]));

    // Cycles.
    CyclerDc "cycler-dc" "Cycler DC" Cycle [] AXELROD_LIBRARY
        "Repeats D, C and ignores you."
        => Cycle("DC");
    CyclerCccd "cycler-cccd" "Cycler CCCD" Cycle [] AXELROD_LIBRARY
        "Repeats C, C, C, D and ignores you."
        => Cycle("CCCD");
    CyclerCccccd "cycler-cccccd" "Cycler CCCCCD" Cycle [] AXELROD_LIBRARY
        "Repeats C, C, C, C, C, D and ignores you."
        => Cycle("CCCCCD");
    CyclerCccdcd "cycler-cccdcd" "Cycler CCCDCD" Cycle [] AXELROD_LIBRARY
        "Repeats C, C, C, D, C, D and ignores you."
        => Cycle("CCCDCD");

    // Majorities.
    GoByMajority5 "go-by-majority-5" "Go by Majority 5" Majority [NICE] AXELROD_LIBRARY
        "Plays the commoner of your last 5 cards, and cooperates on a tie."
        => Majority { window: Some(5), tie: C };
    GoByMajority10 "go-by-majority-10" "Go by Majority 10" Majority [NICE] AXELROD_LIBRARY
        "Plays the commoner of your last 10 cards, and cooperates on a tie."
        => Majority { window: Some(10), tie: C };
    GoByMajority20 "go-by-majority-20" "Go by Majority 20" Majority [NICE] AXELROD_LIBRARY
        "Plays the commoner of your last 20 cards, and cooperates on a tie."
        => Majority { window: Some(20), tie: C };
    GoByMajority40 "go-by-majority-40" "Go by Majority 40" Majority [NICE] AXELROD_LIBRARY
        "Plays the commoner of your last 40 cards, and cooperates on a tie."
        => Majority { window: Some(40), tie: C };
    HardGoByMajority5 "hard-go-by-majority-5" "Hard Go by Majority 5" Majority [] AXELROD_LIBRARY
        "Plays the commoner of your last 5 cards, and defects on a tie."
        => Majority { window: Some(5), tie: D };
    HardGoByMajority10 "hard-go-by-majority-10" "Hard Go by Majority 10" Majority [] AXELROD_LIBRARY
        "Plays the commoner of your last 10 cards, and defects on a tie."
        => Majority { window: Some(10), tie: D };
    HardGoByMajority20 "hard-go-by-majority-20" "Hard Go by Majority 20" Majority [] AXELROD_LIBRARY
        "Plays the commoner of your last 20 cards, and defects on a tie."
        => Majority { window: Some(20), tie: D };
    HardGoByMajority40 "hard-go-by-majority-40" "Hard Go by Majority 40" Majority [] AXELROD_LIBRARY
        "Plays the commoner of your last 40 cards, and defects on a tie."
        => Majority { window: Some(40), tie: D };

    // Punishers.
    Aggravater "aggravater" "Aggravater" Punisher [] AXELROD_LIBRARY
        "Defects for three rounds, then plays Grudger, counting those three too."
        => Grudge("DDD");
    ForgetfulGrudger "forgetful-grudger" "Forgetful Grudger" Punisher [NICE] AXELROD_LIBRARY
        "Answers a defection with ten, then forgets it."
        => punisher(Defection, Fixed(10), 0);
    GeneralSoftGrudger "general-soft-grudger" "General Soft Grudger" Punisher [NICE] AXELROD_LIBRARY
        "Answers a defection with four, then offers two rounds of peace."
        "With these, its usual numbers, it is Soft Grudger by another name."
        => punisher(Defection, Fixed(4), 2);
    OnceBitten "once-bitten" "Once Bitten" Punisher [NICE] AXELROD_LIBRARY
        "Answers two defections running with eleven."
        => punisher(TwoDefections, Fixed(11), 0);
    SpitefulCc "spiteful-cc" "Spiteful CC" Punisher [NICE] MATHIEU_2015
        "Cooperates for two rounds, then plays Grudger, counting those two too."
        => Grudge("CC");

    // One of a kind.
    Adaptive "adaptive" "Adaptive" OneOff [] LI_2011
        "Tries both cards, then plays the one that has earned it more in all."
        "It opens with six cooperations and five defections, and defects on a tie."
        => Adaptive { earned: [0; 2] };
    AdaptivePavlov2006 "adaptive-pavlov-2006" "Adaptive Pavlov 2006" OneOff [NICE] LI_2007
        "Copies you for six rounds, then sorts you into one of five types."
        "It looks again after every six. It copies CCCCCC, defects against DDDDDD, meets DCDCDC with two cooperations and then copies, and meets DDCDDC with one defection and then cooperates. Any other six leave its view as it was, or at first make it defect."
        => AdaptivePavlov { sort: sort_of_2006, policy: None };
    AdaptivePavlov2011 "adaptive-pavlov-2011" "Adaptive Pavlov 2011" OneOff [NICE] LI_2011
        "Copies you for six rounds, then sorts you into one of four types."
        "It counts your defections in every six. After none it copies you, after three it plays Tit for Two Tats, and after more it defects. One or two leave its view as it was, or at first make it defect."
        => AdaptivePavlov { sort: sort_of_2011, policy: None };
    AdaptiveTitForTat "adaptive-tit-for-tat" "Adaptive Tit for Tat" OneOff [NICE] TZAFESTAS_2000
        "Keeps a running opinion of you, and cooperates while that is good."
        "The opinion starts at a half, which is just good enough. It moves halfway to 1 when you cooperate, and halfway to 0 when you defect."
        => AdaptiveTitForTat { opinion: 0.5 };
    Alexei "alexei" "Alexei" OneOff [LENGTH] LESSWRONG_2011
        "Plays Tit for Tat, but defects in the last round if it knows the length."
        => Reflex(alexei);
    AntiCycler "anti-cycler" "Anti Cycler" OneOff [] AXELROD_LIBRARY
        "Defects ever more rarely, in a pattern that never repeats."
        "It lays CDD, CD, CCD, CCCD and so on, and ignores you."
        => Reflex(anti_cycler);
    DynamicTwoTitsForTat "dynamic-two-tits-for-tat" "Dynamic Two Tits for Tat" OneOff [NICE CHANCE] AXELROD_LIBRARY
        "Plays Two Tits for Tat, but forgives as often as you have cooperated."
        "If you defected in either of the last two rounds, its chance of cooperating is your rate so far."
        => Reflex(dynamic_two_tits_for_tat);
    EugineNier "eugine-nier" "Eugine Nier" OneOff [LENGTH] LESSWRONG_2011
        "Plays Tit for Tat until you have defected five times, then defects for ever."
        "If told the length, it also defects in the last round."
        => Reflex(eugine_nier);
    ForgetfulFoolMeOnce "forgetful-fool-me-once" "Forgetful Fool Me Once" OneOff [NICE CHANCE] AXELROD_LIBRARY
        "Defects once it remembers two of your defections, but sometimes forgets."
        "In each round it loses count one time in twenty."
        => ForgetfulFoolMeOnce { remembered: 0 };
    Forgiver "forgiver" "Forgiver" OneOff [NICE] AXELROD_LIBRARY
        "Defects while over a tenth of your cards are defections."
        => Reflex(forgiver);
    Grumpy "grumpy" "Grumpy" OneOff [NICE] AXELROD_LIBRARY
        "Is slow to anger, and just as slow to calm down."
        "It cooperates until your defections outnumber your cooperations by eleven, and then defects until the reverse holds."
        => Grumpy { is_grumpy: false };
    Mem2 "mem-2" "MEM2" OneOff [NICE] LI_2014
        "Chooses every two rounds between copying, patience and defecting."
        "After two rounds of mutual cooperation it plays Tit for Tat, and after you have each defected alone it plays Tit for Two Tats. Anything else makes it defect, and the second time that is for ever."
        => Mem2 { policy: Policy::Copy, fallings_out: 0 };
    Michaelos "michaelos" "Michaelos" OneOff [CHANCE LENGTH] LESSWRONG_2011
        "Plays Tit for Tat, but may never stop once it has defected alone."
        "Each time that it alone defects, a coin decides whether it defects for ever. If told the length, it also defects in the last round."
        => Michaelos { has_given_up: false };
    Prober4 "prober-4" "Prober 4" OneOff [] PRISON_1998
        "Tests you for twenty rounds, then exploits you or makes peace."
        "It opens CCDCDDDCCDCDCCDCDDCD. If your defections against its Cs and against its Ds differ by at most two, it defects for ever. Otherwise it cooperates five times, and then copies you."
        => Prober4 { balance: 0 };
    SneakyTitForTat "sneaky-tit-for-tat" "Sneaky Tit for Tat" OneOff [] AXELROD_LIBRARY
        "Cooperates twice, then defects until you hit back."
        "From then on it copies you, but lets a defection pass if that answers one of its own."
        => Reflex(sneaky_tit_for_tat);
}
