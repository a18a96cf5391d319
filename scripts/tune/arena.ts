// arena.ts [GAMES] [SIZE]: simulated players play GAMES rounds (15) at each size of the menu, or at one.
// Exits with 1 if a figure is not what the game is tuned for.

import { ArenaFigure } from "../../core-as/games/arena/abi.ts";
import { STEP_X, STEP_Y } from "../../web/engine/binding/board.ts";
import type { Game } from "../../web/engine/game.ts";
import { menuSetups } from "../../web/engine/menu.ts";
import { openGame } from "../../web/engine/open.ts";
import { checkArgument } from "../arguments.ts";
import type { Figure } from "../bench/report.ts";
import { median, percentile } from "../bench/timing.ts";
import { ArenaPlayer, type Sighting, type Style, STYLES } from "../players/arena/player.ts";
import { report, seedsToPlay } from "./shared.ts";

/** A threat is a rival's head this near a cell that the player will reach in as many steps. */
const THREAT_CELLS = 3;
/** Threats closer together than this count as one. */
const THREAT_GAP_STEPS = 30;

interface Outcome {
  seconds: number;
  won: boolean;
  score: number;
  rank: number;
  felled: number;
  threats: number;
  secondsInView: number;
  /** Each stretch with no rival's head on the screen. */
  lonelySeconds: number[];
}

/** Whether a rival is heading into the player's lane. */
function threatens({ x, y, way }: Sighting, heading: number): boolean {
  for (let steps = 0; steps <= THREAT_CELLS; steps++) {
    const [atX, atY] = [x + steps * STEP_X[way], y + steps * STEP_Y[way]];
    const ahead = atX * STEP_X[heading] + atY * STEP_Y[heading];
    const aside = atX * STEP_Y[heading] - atY * STEP_X[heading];
    if (way !== heading && aside === 0 && ahead > 0 && ahead <= 2 * THREAT_CELLS) return true;
  }
  return false;
}

function playRound(game: Game, style: Style, seed: number): Outcome {
  const scene = game.sceneOf(0);
  game.restart(seed);
  const player = new ArenaPlayer(scene, style, seed);
  const stepSeconds = game.intervalMs / 1000;
  const lonelySeconds = [0];
  let [threats, lastThreat, secondsInView] = [0, -Infinity, 0];
  while (game.status === "running") {
    const input = player.choose();
    const rivals = player.rivalsInView;
    if (rivals.length === 0) lonelySeconds[0] += stepSeconds;
    else {
      secondsInView += stepSeconds;
      if (lonelySeconds[0] > 0) lonelySeconds.unshift(0);
    }
    if (rivals.some((rival) => threatens(rival, scene.way))) {
      if (game.steps - lastThreat > THREAT_GAP_STEPS) threats++;
      lastThreat = game.steps;
    }
    game.step(input);
  }
  return {
    seconds: game.steps * stepSeconds,
    won: game.status === "won",
    score: game.score,
    rank: scene.figure(ArenaFigure.Rank),
    felled: scene.figure(ArenaFigure.Felled),
    threats,
    secondsInView,
    lonelySeconds,
  };
}

type Measure = Exclude<keyof Outcome, "lonelySeconds">;

const sum = (rounds: Outcome[], measure: Measure): number =>
  rounds.reduce((total, round) => total + Number(round[measure]), 0);
const typical = (rounds: Outcome[], measure: Measure): number =>
  median(rounds.map((round) => Number(round[measure])));

function lasting(name: string, rounds: Outcome[], bounds: Partial<Figure> = {}): Figure {
  const medians = (["score", "rank", "felled"] as const)
    .map((measure) => `${measure} ${typical(rounds, measure)}`);
  const detail = `wins ${sum(rounds, "won")} of ${rounds.length}; median ${medians.join(", ")}`;
  return { name: `${name} lasts`, value: typical(rounds, "seconds"), unit: "s", detail, ...bounds };
}

function figuresOf(game: Game, seeds: number[]): Figure[] {
  const play = (style: Style): Outcome[] => seeds.map((seed) => playRound(game, style, seed));
  const careful = play(STYLES.careful);
  const hunting = play(STYLES.hunting);
  const circling = play(STYLES.circling);
  const seconds = sum(careful, "seconds");
  const lonely = careful.flatMap(({ lonelySeconds }) => lonelySeconds);
  return [
    {
      name: "a rival is in view",
      value: 100 * sum(careful, "secondsInView") / seconds,
      unit: "% of the time",
      atLeast: 60,
    },
    { name: "longest wait for a rival", value: percentile(lonely, 100), unit: "s", atMost: 10 },
    {
      name: "threats",
      value: 180 * sum(careful, "threats") / seconds,
      unit: "in three minutes",
      atLeast: 4,
    },
    lasting("a careful player", careful, { atLeast: 90 }),
    lasting("a careless player", play(STYLES.careless), { atLeast: 10, atMost: 60 }),
    lasting("a hunting player", hunting),
    lasting("circling in a corner", circling),
    {
      name: "circling scores",
      value: 100 * sum(circling, "score") / sum(hunting, "score"),
      unit: "% of what hunting does",
      atMost: 33,
    },
  ];
}

const seeds = seedsToPlay(15);
const menu = menuSetups("arena");
const sizes = menu.map(({ options }) => options.size);
const onlySize = Deno.args[1] && checkArgument("SIZE", Deno.args[1], sizes);
for (const setup of menu) {
  if (onlySize && setup.options.size !== onlySize) continue;
  console.log(`\n${setup.options.size}² with ${setup.options.rivals} rivals`);
  const game = await openGame(setup.mode, setup.options);
  report(figuresOf(game, seeds));
  game.close();
}
