// name: Gambler
// Never starts trouble unless it is behind.
if my_score >= their_score {
    return C;
}

// Defect about as often as they have.
// chance(0.25) is true one time in four.
let rate = theirs.count(D).to_float() / theirs.len;
if chance(rate) { D } else { C }
