/** Runs before the page, and notes in `seen` what it sounds, vibrates and writes on canvases. */
export function spy() {
  const seen = globalThis.seen = { contexts: [], tones: [], noises: 0, buzzes: [], words: [] };
  function after(prototype, name, note) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      const result = original.apply(this, values);
      note(this, ...values);
      return result;
    };
  }
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
  };
  after(AudioParam.prototype, "setValueAtTime", (param, value) => param.planned = value);
  after(AudioParam.prototype, "setTargetAtTime", (_, value) => seen.lastTarget = value);
  after(OscillatorNode.prototype, "start", (node) => seen.tones.push(node.frequency.planned));
  after(AudioBufferSourceNode.prototype, "start", () => seen.noises++);
  after(AudioBufferSourceNode.prototype, "stop", () => seen.noises--);
  after(Navigator.prototype, "vibrate", (_, pattern) => seen.buzzes.push(pattern));
  after(CanvasRenderingContext2D.prototype, "fillText", (_, text) => seen.words.push(text));
}

/** The pitches, patterns or words noted since the last call. */
export function take(visit, what) {
  return visit.page.evaluate((what) => globalThis.seen[what].splice(0), what);
}

export function hearsSound(visit) {
  const states = () => globalThis.seen.contexts.map(({ state }) => state);
  return visit.eventually(() => visit.page.evaluate(states)).toEqual(["running"]);
}
