// name: Copycat
// This code runs once for each round, and must end with a card:
// C to cooperate or D to defect. As it stands, it is Tit for Tat.
if round == 1 {
    C
} else {
    theirs[-1]   // their last card; theirs[-2] is the one before
}
