/** A simulated player with no reaction time, who falls for as long as a burn can still land. */
export function chooseInput({ altitude, speed }) {
  const [height, fall] = [110 * altitude, -20 * speed + 2];
  return fall > 0 && height - fall - fall * (fall - 1) / 2 < -100 ? "thrust" : "none";
}
