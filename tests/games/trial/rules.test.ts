import { trialPicture as picture } from "../../support/tile_picture.ts";

picture("the snake grows from its start", {
  before: ["S.....", "......", ".....E"],
  input: "4.",
  after: ["..OO@.", "......", ".....E"],
  header: { length: 3 },
});

picture("the edge is a wall", {
  before: [".S.", "...", "..E"],
  input: "2.",
  status: "lost",
  cause: "wall",
});

picture("a wall is one", {
  before: ["S#.", "...", "..E"],
  input: ".",
  status: "lost",
  cause: "wall",
});

picture("food makes it grow, and does not return", {
  before: ["S*....", "......", "*....E"],
  input: "4.",
  after: ["..OO@.", "......", "*....E"],
  header: { growth: 2 },
  foodLeft: 1,
  score: 0,
});

picture("the exit is a wall while food is left", {
  before: ["SE.", "...", "..*"],
  input: ".",
  status: "lost",
  cause: "wall",
});

picture("with all food eaten the exit wins, by the time that is left", {
  before: ["S*E", "...", "..."],
  input: "2.",
  header: { limit: 1, ms: 120 },
  status: "won",
  timeMs: 240,
  score: 760,
});

picture("a pill takes three cells off the tail", {
  before: ["S....x.", ".......", "......E"],
  input: "6.",
  after: [".....O@", ".......", "......E"],
  header: { length: 5 },
});

picture("a pill leaves the head", {
  before: ["S.x.", "....", "...E"],
  input: "2.",
  after: ["..@.", "....", "...E"],
  header: { length: 3 },
});

picture("a portal leads to the cell beyond the other", {
  before: ["S.1..", ".....", ".1..E"],
  input: "3.",
  after: [".O1..", ".....", ".1O@E"],
  header: { length: 3 },
});

picture("one portal leads on through another", {
  before: ["S1...", ".12..", ".2..E"],
  input: ".",
  after: [".1...", ".12..", ".2@.E"],
});

picture("a portal can lead into a wall", {
  before: ["S1.", ".1#", "..E"],
  input: ".",
  status: "lost",
  cause: "wall",
});

picture("one-way floor is floor along and across its arrow", {
  before: ["S>^v.", ".....", "....E"],
  input: "4.",
  after: [".>^v@", ".....", "....E"],
});

picture("one-way floor is a wall against its arrow", {
  before: ["S<.", "...", "..E"],
  input: ".",
  status: "lost",
  cause: "wall",
});

picture("a key opens every door of its letter", {
  before: ["SbB.", "....", "ABCE"],
  input: "3.",
  after: ["...@", "....", "A.CE"],
});

picture("a door is a wall without its own key", {
  before: ["SaB.", "....", "...E"],
  input: "2.",
  status: "lost",
  cause: "wall",
});

picture("a crate is pushed", {
  before: ["So..", "....", "...E"],
  input: "2.",
  after: ["..@o", "....", "...E"],
});

picture("a crate is pushed onto an opened door", {
  before: ["SaoA", "....", "...E"],
  input: "2.",
  after: ["..@o", "....", "...E"],
});

for (const behind of ["#", "o", "*", "%", "+", ">", "|", "E"]) {
  picture(`a crate with ${behind} behind it is a wall`, {
    before: [`So${behind}`, "...", "..E"],
    input: ".",
    status: "lost",
    cause: "wall",
  });
}

picture("a crate is not pushed onto the snake", {
  before: ["S...", ".o..", "...E"],
  input: "2.DDLU",
  after: ["OOO.", ".oO.", ".@OE"],
  header: { length: 9 },
  status: "lost",
  cause: "wall",
});

picture("crumbling floor holds until the tail has left it", {
  before: ["S%%..", ".....", "....E"],
  input: "3.",
  after: [".#O@.", ".....", "....E"],
  header: { length: 2 },
});

picture("the head may follow the tail onto crumbling floor", {
  before: ["S%.", "...", "..E"],
  input: "2.DLU",
  after: [".@O", ".OO", "..E"],
  header: { length: 4 },
});

picture("gates change over at each beat", {
  before: ["S....", "=|...", "....E"],
  input: "3.",
  after: ["...@.", "|=...", "....E"],
  header: { beat: 3 },
  beatStepsLeft: 3,
});

picture("a gate is shut until its beat is over", {
  before: ["S..=.", ".....", "....E"],
  input: "3.",
  header: { beat: 3 },
  status: "lost",
  cause: "wall",
});

picture("and open in the step after", {
  before: ["S..=.", ".....", "....E"],
  input: "4.",
  after: ["...=@", ".....", "....E"],
  header: { beat: 2 },
});

picture("a gate waits for the snake that lies in it", {
  before: ["S|...", ".|...", "....E"],
  input: "3.",
  after: [".OO@.", ".=...", "....E"],
  header: { beat: 2, length: 3 },
});

picture("and shuts behind it", {
  before: ["S|...", ".....", "....E"],
  input: "3.",
  after: [".=O@.", ".....", "....E"],
  header: { beat: 2, length: 2 },
});

picture("fast floor halves the next wait", {
  before: ["S+.", "...", "..E"],
  input: ".",
  timeMs: 100,
  intervalMs: 50,
});

picture("slow floor doubles it, for one step", {
  before: ["S-.", "...", "..E"],
  input: "2.",
  timeMs: 300,
  intervalMs: 100,
});

picture("boost halves it too", {
  before: ["S+.", "...", "..E"],
  input: "2b",
  timeMs: 125,
  intervalMs: 50,
});

picture("no wait is under 4 ms", {
  before: ["S+.", "...", "..E"],
  input: "b",
  header: { ms: 8 },
  intervalMs: 4,
});

picture("the limit may be reached", {
  before: ["S.E", "...", "..."],
  input: "2.",
  header: { ms: 500, limit: 1 },
  status: "won",
  score: 0,
});

picture("but not passed", {
  before: ["S..E", "....", "...."],
  input: "3.",
  header: { ms: 500, limit: 1 },
  status: "lost",
  cause: "time",
});

picture("the snake dies on itself", {
  before: ["S..", "...", "..E"],
  input: ".DLU",
  header: { length: 5 },
  status: "lost",
  cause: "self",
});

picture("wrap: the edges wrap", {
  before: [".S.", "...", "..E"],
  input: "2.",
  after: ["@.O", "...", "..E"],
  header: { twists: "wrap", length: 2 },
});

picture("flip: the tail leads after a meal", {
  before: [".S...", "..*..", "*...E"],
  input: ".D.",
  after: ["@OO..", ".....", "*...E"],
  header: { twists: "flip", length: 2 },
});

picture("holes: the head crosses a gap", {
  before: [".S...", ".....", "....E"],
  input: "2.DLU",
  after: [".O@O.", "..O,.", "....E"],
  header: { twists: "holes", length: 9 },
});

picture("holes: but not what lies between gaps", {
  before: ["S....", ".....", "....E"],
  input: "3.DLU",
  header: { twists: "holes", length: 9 },
  status: "lost",
  cause: "self",
});

picture("moult: a meal leaves the body as walls", {
  before: ["S.*...", "......", "*....E"],
  input: "5.",
  after: [".##.O@", "......", "*....E"],
  header: { twists: "moult", length: 2, growth: 0 },
});

picture("moult: they crumble three meals later", {
  before: ["S*.*.*.*.", ".........", "........E"],
  input: "8.",
  after: ["...#.#.#@", ".........", "........E"],
  header: { twists: "moult", growth: 0 },
});

picture("mirror: the twin moves half round, eats, and both grow", {
  before: ["S...E", ".....", ".....", "...*."],
  input: ".D",
  after: [".O..E", ".@...", "...&.", "...O."],
  header: { twists: "mirror" },
  foodLeft: 0,
});

picture("mirror: both must live", {
  before: ["S..E", "....", "..#."],
  input: ".",
  header: { twists: "mirror" },
  status: "lost",
  cause: "wall",
});

picture("mirror: the heads cannot meet", {
  before: ["..E", "S..", "..."],
  input: ".",
  header: { twists: "mirror" },
  status: "lost",
  cause: "self",
});

picture("mirror: nor change places", {
  before: ["...E", ".S..", "...."],
  input: ".",
  header: { twists: "mirror" },
  status: "lost",
  cause: "self",
});

picture("dark: only what is near the head or a food is seen", {
  before: ["S.......#*..", "............", "...........E"],
  input: ".",
  after: [".@....??#*.?", "......??...?", ".....???????"],
  header: { twists: "dark" },
});

picture("calm: the snake waits at a wall, and goes on when turned", {
  before: ["S.#", "...", "..E"],
  input: "4.D",
  after: ["..#", ".@.", "..E"],
  header: { twists: "calm" },
});

picture("calm: it waits for a gate", {
  before: ["S=.", "###", "..E"],
  input: "4.",
  after: [".@.", "###", "..E"],
  header: { twists: "calm", beat: 3 },
});

picture("calm: shut in, it has lost", {
  before: ["S.#", "###", "..E"],
  input: "2.",
  header: { twists: "calm" },
  status: "lost",
  cause: "wall",
});

picture("mirror: the twin's meal keeps the player's tail where it is", {
  before: ["......E", ".S.....", ".......", "....1..", ".......", "....1..", "....*.."],
  input: ".DLU",
  header: { twists: "mirror", length: 4 },
  status: "lost",
  cause: "self",
});

picture("mirror: two crates cannot be pushed onto one cell", {
  before: ["E....", "So.o.", "....."],
  input: ".",
  header: { twists: "mirror" },
  status: "lost",
  cause: "wall",
});
