// name: Copycat
// This runs once for each round. It must end with
// a card: C to cooperate, or D to defect.
// As it stands, it is Tit for Tat.
if round == 1 {
    C
} else {
    // Their last card. The one before is theirs[-2].
    theirs[-1]
}
