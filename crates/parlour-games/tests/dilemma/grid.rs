use parlour_games::dilemma::lab::Grid;
use parlour_games::session::Keys;

fn open(link: &str, scores: Option<&[f64]>) -> Grid {
    let mut grid = Grid::read(&Keys::parse(link).unwrap(), scores).unwrap();
    while grid.is_catching_up() {
        grid.step();
    }
    grid
}

/// How many cells are Nowak and May's blue, yellow, green and red: cooperators that were
/// cooperators, new defectors, new cooperators, and defectors that were defectors.
fn colours(grid: &Grid) -> [usize; 4] {
    let mut counts = [0; 4];
    grid.colours().into_iter().for_each(|colour| counts[usize::from(colour)] += 1);
    counts
}

fn is_symmetric(grid: &Grid) -> bool {
    let (side, cells) = (grid.side(), grid.cells());
    (0..side * side).all(|cell| {
        let (row, column) = (cell / side, cell % side);
        cells[cell] == cells[column * side + row]
            && cells[cell] == cells[(row + 1) * side - 1 - column]
    })
}

/// The counts come from a plain program in another language. Their paper pictures generations 30,
/// 217, 219 and 221.
#[test]
fn one_defector_among_cooperators_makes_nowak_and_mays_kaleidoscope() {
    let mut grid = open("size=99&temptation=1.85", None);
    assert_eq!((grid.counts(), grid.cells()[49 * 99 + 49]), (vec![9_800, 1], 1));
    for (generation, expected) in [
        (1, [9_792, 8, 0, 1]),
        (3, [9_756, 20, 4, 21]),
        (30, [7_084, 1_004, 280, 1_433]),
        (217, [2_456, 1_244, 1_464, 4_637]),
        (219, [2_464, 1_372, 1_064, 4_901]),
        (221, [2_104, 1_428, 1_336, 4_933]),
    ] {
        while grid.generation() < generation {
            assert!(grid.step() && is_symmetric(&grid));
        }
        assert_eq!(colours(&grid), expected, "generation {generation}");
    }
}

#[test]
fn scattered_defectors_leave_their_share_of_cooperators() {
    let mut grid = open("size=80&start=scattered&generation=40", None);
    let cooperators: usize = (0..60).map(|_| (grid.step(), grid.counts()[0]).1).sum();
    let share = cooperators as f64 / (60.0 * 6_400.0);
    assert!((share - (12.0 * 2f64.ln() - 8.0)).abs() < 0.04, "{share}");
    // Below 9/5 a block of defectors cannot grow at its corners.
    assert!(open("size=21&temptation=1.79&generation=30", None).counts()[1] <= 9);
}

#[test]
fn strategies_that_earn_the_same_keep_their_cells_and_share_what_they_win() {
    // Two alike, and a third that earns less than either whoever it meets.
    let scores = [3.0, 3.0, 3.0, 3.0, 3.0, 3.0, -1.0, -1.0, -1.0];
    let mut grid = open("size=40&generation=10", Some(&scores));
    let counts = grid.counts();
    assert!(counts[2] == 0 && counts[0].min(counts[1]) > 640, "{counts:?}");
    assert!(!grid.step());
}

#[test]
fn a_link_reopens_the_grid_whatever_was_done_to_it() {
    let deeds: [fn(&mut Grid); 6] = [
        |grid| grid.paint([[0, 0], [9, 99]], 1, 1),
        |grid| _ = grid.step(),
        |grid| grid.set_temptation(1.6),
        |grid| _ = grid.step(),
        |grid| grid.paint([[5, 5]; 2], usize::MAX, 0),
        Grid::reset,
    ];
    let mut grid = open("size=20&start=scattered&scatter=7", None);
    for deed in deeds.iter().chain(&deeds[1..]) {
        deed(&mut grid);
        let (mut again, mut own) = (open(&grid.to_keys().to_string(), None), grid.clone());
        assert_eq!((again.colours(), again.generation()), (own.colours(), own.generation()));
        for both in [Grid::step, |grid: &mut Grid| (grid.reset(), true).1] {
            assert_eq!((both(&mut again), again.cells()), (both(&mut own), own.cells()));
        }
    }
    assert_eq!((grid.cells()[0], grid.cells()[9 * 20 + 19]), (1, 1), "the painting is the start");

    let mut old = open("size=5&generation=500", None);
    old.step();
    assert_eq!(open(&old.to_keys().to_string(), None).generation(), 501);
}

#[test]
fn a_bad_link_names_its_fault() {
    let mut painted = open("size=9", Some(&[1.0; 9]));
    painted.paint([[0, 0]; 2], 0, 2);
    let of_three = painted.to_keys().to_string();
    for (link, cause) in [
        ("size=201", "size"),
        ("temptation=11", "temptation"),
        ("temptation=-1", "temptation"),
        ("start=corner", "centre or scattered"),
        ("generation=501", "generation"),
        ("painted=eJw", "damaged"),
        (&of_three, "other strategies"),
    ] {
        let error = Grid::read(&Keys::parse(link).unwrap(), None).unwrap_err();
        assert!(error.to_string().contains(cause), "{link}: {error}");
    }
    for scores in [&[][..], &[1.0, 2.0], &[f64::NAN]] {
        assert!(Grid::read(&Keys::default(), Some(scores)).is_err());
    }
}
