import type { Notes } from "../texts.ts";

function slowing(notes: Notes): string {
  return `// ${notes.move}
function move(state) {
  // ${notes.slowing}
  const limit = -1 - state.altitude / 40;
  if (state.speed < limit) return "thrust";
  return "none";
}
`;
}

function curve(notes: Notes): string {
  return `// ${notes.curve}
function move(state) {
  const limit = -1 - 0.6 * Math.sqrt(state.altitude);
  if (state.speed < limit) return "thrust";
  return "none";
}
`;
}

function lateBurn(notes: Notes): string {
  return `// ${notes.lateBurn}
function move({ altitude, speed }) {
  if (speed >= -1) return "none";
  // ${notes.braking}
  const steps = (-1 - speed) / 0.05;
  const meanSpeed = (1 - speed) / 2;
  const fall = steps * meanSpeed * 10 / 55;
  return fall + 3 > altitude ? "thrust" : "none";
}
`;
}

export const LANDER_BOTS = { first: slowing, second: curve, third: lateBurn };
