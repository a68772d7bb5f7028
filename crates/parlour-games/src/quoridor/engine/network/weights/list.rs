// Each file here, with the players and the sizes of board that it serves. It is stretched to sizes
// that are not its own. The first is the usual board's, which the page's worker holds.
// xtask reads this file too, so it holds nothing but the list.
networks! {
    "9x9-2": 2, [9];
    "5x5-2": 2, [5];
    "7x7-2": 2, [7];
    "11x11-2": 2, [11];
    "13x13-2": 2, [13];
    "5x5-4": 4, [5];
    "9x9-4": 4, [7, 9, 11, 13];
}
