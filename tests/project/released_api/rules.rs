//! The functions, constants, fields and variants of `rules`.

use std::ops::RangeInclusive;

use snakes_and_ladders::rules::{
    Board, BoardError, Cell, Counter, Dice, Entry, Face, FaceError, Finish, Game, GameError, Jump,
    Jumps, Level, MAX_NAME_LENGTH, MAX_SEATS, Mode, Motion, Move, NameError, Random, Refusal,
    Rolled, Rules, Seat, Sixes, Unplayable, check_for_ladder, check_for_snake,
    generate_ladders_position, generate_snakes_position, roll_dice,
};

const _: fn(Cell) -> u16 = |cell| cell;

const _: fn(Cell, Cell) -> Jump = Jump::new;
const _: fn(Jump) -> bool = Jump::is_ladder;
const _: fn(Jump) -> [Cell; 2] = |Jump { from, to }| [from, to];
const _: Jump = Jump { from: 4, to: 14 };
const _: bool = Jump::new(4, 14).is_ladder();

const _: fn(u64) -> Board = Board::shuffle;
const _: fn(&Board) -> u16 = Board::columns;
const _: fn(&Board) -> u16 = Board::rows;
const _: fn(&Board) -> Cell = Board::cells;
const _: fn(&Board) -> usize = Board::tangle;
const _: fn(&Board, Cell) -> Option<Jump> = Board::jump_from;
const _: fn(&Board, Cell) -> Option<(u16, u16)> = Board::place_of;
const _: fn(&Board, u16, u16) -> Option<Cell> = Board::cell_at;
const _: fn(&Board, &Rules) -> Result<(), Unplayable> = Board::check_playable;
const _: fn(&Board, Cell) -> Option<Jump> = check_for_ladder;
const _: fn(&Board, Cell) -> Option<Jump> = check_for_snake;

fn _boards_are_made_from_any_jumps<L: IntoIterator<Item = Jump>, S: IntoIterator<Item = Jump>>() {
    let _: fn(u16, u16, L, S) -> Result<Board, BoardError> = Board::new;
}

fn _boards_list_their_jumps(board: &Board) {
    fn jumps(_: impl Iterator<Item = Jump> + Send + Sync + Unpin) {}
    jumps(Board::jumps(board));
    jumps(Board::ladders(board));
    jumps(Board::snakes(board));
}

const _: fn(u64) -> Random = Random::for_board;
const _: fn(&mut Random) -> Vec<Jump> = generate_ladders_position;
const _: fn(&mut Random, &[Jump]) -> Vec<Jump> = generate_snakes_position;

const _: fn(u8) -> Result<Face, FaceError> = Face::new;
const _: fn(Face) -> u8 = Face::get;
const _: u8 = Face::ONE.get();
const _: fn(u64) -> Dice = Dice::new;
const _: fn(&mut Dice) -> Face = roll_dice;

fn _dice_start_with_any_faces<F: IntoIterator<Item = Face>>() {
    let _: fn(Dice, F) -> Dice = Dice::starting_with;
}

const _: fn(Mode) -> Rules = Mode::rules;
const _: fn(Rules) -> (Finish, Jumps, Entry, Sixes, bool, bool) =
    |Rules { finish, jumps, entry, sixes, bump, pick, .. }| {
        (finish, jumps, entry, sixes, bump, pick)
    };

const _: fn(&str) -> Result<Seat, NameError> = Seat::person;
const _: fn(&str) -> Result<Seat, NameError> = Seat::computer;
const _: fn(Seat, Counter) -> Seat = Seat::with_counter;
const _: fn(Seat, Level) -> Seat = Seat::with_level;
const _: fn(&Seat) -> &str = Seat::name;
const _: fn(&Seat) -> Counter = Seat::counter;
const _: fn(&Seat) -> Option<Level> = Seat::level;
const _: fn(&Seat) -> bool = Seat::is_computer;

const _: fn(Board, Rules, Vec<Seat>, Dice) -> Result<Game, GameError> = Game::new;
const _: fn(&Game) -> &Board = Game::board;
const _: fn(&Game) -> &Rules = Game::rules;
const _: fn(&Game) -> &[Seat] = Game::seats;
const _: fn(&Game) -> &[Cell] = Game::positions;
const _: fn(&Game) -> usize = Game::next;
const _: fn(&Game) -> Option<[Face; 2]> = Game::choice;
const _: fn(&Game) -> u64 = Game::seed;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&Game) -> Option<usize> = Game::winner;
const _: fn(&mut Game) -> Result<Rolled, Refusal> = Game::roll;
const _: fn(&mut Game, Face) -> Result<Move, Refusal> = Game::choose;
const _: fn(&Game, Face) -> Move = Game::preview;

const _: fn(Move) -> Rolled = Rolled::Moved;
const _: fn([Face; 2]) -> Rolled = Rolled::Choice;
const _: fn(Motion) -> bool = Motion::walked;

fn _moves_show_their_fields(made: Move) {
    let _: usize = made.player;
    let _: Face = made.roll;
    let _: Option<[Face; 2]> = made.dice;
    let _: Cell = made.from;
    let _: Motion = made.motion;
    let _: Vec<Cell> = made.walk;
    let _: Vec<Jump> = made.jumps;
    let _: Cell = made.to;
    let _: Vec<usize> = made.bumped;
    let _: Vec<Cell> = made.positions;
    let _: Option<usize> = made.next;
}

#[test]
fn constants_keep_their_types_and_values() {
    assert_eq!(MAX_SEATS, 4_usize);
    assert_eq!(MAX_NAME_LENGTH, 20_usize);
    assert_eq!(Board::SIDES, RangeInclusive::<u16>::new(3, 20));
    assert_eq!([Face::ONE, Face::SIX].map(Face::get), [1, 6]);
    assert_eq!(Face::ALL.map(Face::get), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn defaults_keep_their_values() {
    assert_eq!(Finish::default(), Finish::Exact);
    assert_eq!(Jumps::default(), Jumps::Single);
    assert_eq!(Entry::default(), Entry::Any);
    assert_eq!(Sixes::default(), Sixes::Normal);
    assert_eq!(Mode::default(), Mode::Classic);
    assert_eq!(Level::default(), Level::Best);
    assert_eq!(Rules::default(), Mode::Classic.rules());
}

#[test]
fn a_face_is_written_and_read_as_its_number() {
    assert_eq!(Face::SIX.to_string(), "6");
    assert_eq!("6".parse(), Ok(Face::SIX));
}

const _: fn(&mut Game) -> Result<(), Refusal> = Game::play_on;
const _: fn(&Game) -> bool = Game::can_play_on;
const _: fn(&Game) -> bool = Game::is_playing_on;
const _: fn(&Game) -> bool = Game::is_over;
const _: fn(&Game) -> Vec<usize> = Game::finishers;
const _: fn(&Game) -> Vec<usize> = Game::standings;
