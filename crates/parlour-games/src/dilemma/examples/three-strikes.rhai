// name: Three Strikes
// What you put in `memory` lasts the whole game.
if round == 1 {
    memory.strikes = 0;
}

// Count the times that they have cheated me.
if mine[-1] == C && theirs[-1] == D {
    memory.strikes += 1;
}

if memory.strikes >= 3 { D } else { C }
