// name: Three Strikes
// `memory` keeps whatever you put in it until the game ends.
if round == 1 {
    memory.strikes = 0;
}

// Count the times that they defected while I cooperated.
if mine[-1] == C && theirs[-1] == D {
    memory.strikes += 1;
}

if memory.strikes >= 3 { D } else { C }
