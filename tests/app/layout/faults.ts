/** Runs in the page, on a board's screen. Says what is covered, clipped or blocked there. */
export function findFaults({ largeText }) {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    boxOf(element).height > 0 && !element.closest(".unseen");
  const nameOf = (element) =>
    element.ariaLabel || element.className || element.textContent.trim() || element.localName;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const holds = (outer, { left, top, right, bottom }) =>
    left > outer.left - 1 && right < outer.right + 1 && top > outer.top - 1 &&
    bottom < outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const canvas = document.querySelector(".board canvas");
  const board = boxOf(canvas);

  function checkParts() {
    const parts = all(
      ".board canvas, .play > header > *, .readouts > *, .play-chip, .play > .score-strip, .notes p, .dock, .touch-pad," +
        " .pilot-bar, .toolbar, .transport, .about-replay, .notice",
    ).filter(isSeen);
    for (const [place, part] of parts.entries()) {
      if (!holds(screen, boxOf(part))) faults.push(`${nameOf(part)} leaves the screen`);
      for (const other of parts.slice(place + 1)) {
        if (overlap(boxOf(part), boxOf(other))) {
          faults.push(`${nameOf(other)} overlaps ${nameOf(part)}`);
        }
      }
    }
    for (const note of all(".countdown, .undo-offer button").filter(isSeen)) {
      if (overlap(boxOf(note), board)) faults.push(`${nameOf(note)} covers the board`);
    }
  }

  /** Nothing outside the board covers any of it. A world's head is at its middle. */
  function checkBoard() {
    if (Math.max(board.width, board.height) < 110) faults.push("the board is tiny");
    const { mode } = canvas.closest("[data-mode]").dataset;
    const point = mode === "lander"
      ? craftAt(coil.state().altitude)
      : [board.width / 2, board.height / 2];
    const spot = new DOMRect(board.left + point[0] - 4, board.top + point[1] - 4, 8, 8);
    if (!holds(board, spot)) faults.push("the craft is out of sight");
    // A veil hides a paused board on purpose.
    for (const overlay of all(".board > :not(canvas, .veil)").filter(isSeen)) {
      if (overlap(boxOf(overlay), spot)) faults.push(`${nameOf(overlay)} hides the player`);
    }
  }

  /** Lander's field is 336 × 568, with the craft's middle 46 up at rest, and its picture may be cropped. */
  function craftAt(altitude) {
    const { width, height } = canvas;
    const unit = Math.min(width / 336, height / 568);
    const zoom = Math.max(board.width / width, board.height / height);
    const anchor = parseFloat(getComputedStyle(canvas).objectPosition.split(" ")[1]) / 100;
    const y = (height - unit * (46 + altitude)) * zoom + anchor * (board.height - height * zoom);
    return [board.width / 2, y];
  }

  function checkControls() {
    for (
      const control of all(".play :is(a, button, input, select), .notice button").filter(isSeen)
    ) {
      if (control.closest("[inert], .timer-chip:disabled")) continue;
      // Lists may be scrolled to. With text of the usual size, all else shows at once.
      const mayScroll = largeText ||
        control.closest(".lobby-more, .party .lobby, .about-replay, [data-dock=result] .lobby");
      if (mayScroll) control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = boxOf(control);
      const isHit = ([across, down]) =>
        control.contains(document.elementFromPoint(x + across * width, y + down * height));
      if (![[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].every(isHit)) {
        faults.push(`${nameOf(control)} cannot be pressed`);
      }
    }
    for (const element of all("html, .play, .play *")) element.scrollTop &&= 0;
  }

  function checkWords() {
    const walker = document.createTreeWalker(document.querySelector(".play"), NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text; (text = walker.nextNode());) {
      const parent = text.parentElement;
      if (!text.data.trim() || !isSeen(parent)) continue;
      if (getComputedStyle(parent).textOverflow === "ellipsis") continue;
      range.selectNode(text);
      const frame = parent.closest("a, button, .dock, .panel, .about-replay, .play");
      const [words, { left, right }] = [boxOf(range), boxOf(frame)];
      if (words.left < left - 1 || words.right > right + 1) {
        faults.push(`"${text.data}" is clipped`);
      }
    }
  }

  checkParts();
  checkBoard();
  checkWords();
  checkControls();
  return faults;
}
