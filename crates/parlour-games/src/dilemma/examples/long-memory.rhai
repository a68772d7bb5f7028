// name: Long Memory
// `earlier` lists the earlier games against this
// opponent, the latest last.
if round > 1 {
    return theirs[-1];
}

// Open with a defection if they defected in most
// of the last game.
if earlier.len > 0 {
    let game = earlier[-1];
    if game.theirs.count(D) > game.theirs.count(C) {
        return D;
    }
}
C
