// The twists that a level can have too are pictured in the tests of Trials.

import { remixPicture as picture } from "../../support/tile_picture.ts";

picture("a food scores 1 and grows the snake by 1", {
  before: ["S*."],
  input: "2.",
  after: ["~O@"],
  score: 1,
  options: { twists: "" },
});

picture("portals: the head comes out of the other food", {
  before: ["S*.", "...", ".*."],
  input: "2.",
  after: ["~~~", "~~~", "~O@"],
  score: 1,
  options: { twists: "portals" },
});

picture("portals: with time to find it", {
  before: ["S*.", "...", ".*."],
  input: ".",
  after: ["O~~", "~~~", "~@~"],
  intervalMs: 405,
  options: { twists: "portals" },
});

picture("flip: the tail leads after a meal", {
  before: [".S*"],
  input: "2.",
  after: ["@O~"],
  options: { twists: "flip" },
});

picture("wings: food drifts every second step", {
  before: ["S....", ".....", ".....", ".*..."],
  input: "2.",
  after: ["..@..", ".....", "..*..", "....."],
  options: { twists: "wings" },
});

picture("wings: it bounces", {
  before: ["S....", ".....", "..#..", ".*...", "....."],
  input: "2.",
  after: ["..@..", ".....", "..#..", ".....", "..*.."],
  options: { twists: "wings" },
});

picture("wings: it holds still before a head", {
  before: [".....", "S..*.", "....."],
  input: "2.",
  after: [".....", "..@*.", "....."],
  options: { twists: "wings" },
});

picture("poison: it swaps the controls", {
  before: ["...", "S!.", "*.."],
  input: ".D",
  after: [".@.", "...", "*.."],
  dizzySteps: 23,
  score: 0,
  options: { twists: "poison" },
});

picture("locks: locked food is a wall", {
  before: ["SL.", "...", "..a"],
  input: ".",
  status: "lost",
  cause: "wall",
  options: { twists: "locks" },
});

picture("locks: its key opens it", {
  before: ["Sa.L"],
  input: ".",
  after: [".@.*"],
  options: { twists: "locks" },
});

picture("crates: one opens on its mark", {
  before: ["SQ._."],
  input: "2.",
  after: ["..@*."],
  options: { twists: "crates" },
});

picture("crates: a head can cross a mark", {
  before: ["S_...", ".....", "...Q."],
  input: "2.",
  after: ["._@..", ".....", "...Q."],
  options: { twists: "crates" },
});

picture("crates: a cornered one is placed again", {
  before: ["...#.", "SQ..#", "...#.", "._..."],
  input: "2.",
  after: ["~~~#~", "~~@.#", "~~~#~", "~~~~~"],
  options: { twists: "crates" },
});

picture("locks and crates: a key frees the crate", {
  before: ["Sa.L."],
  input: ".",
  after: ["~@~Q~"],
  options: { twists: "locks,crates" },
});

picture("mirror and portals: both heads jump", {
  before: ["S*...", ".....", "...*.", ".....", "....."],
  input: ".",
  after: ["O~~~~", "~~~~~", "~&~@~", "~~~~~", "~~~~O"],
  options: { twists: "mirror,portals" },
});
