import { section } from "../section.ts";

export const leaderboardTexts = section({
  period: "Period",
  periods: { all: "All time", week: "This week" },
  game: "Game",
  chooseGame: "Game, options and players",
  choosePlayers: "People or bots",
  playedBy: "Played by",
  players: { person: "People", bot: "Bots" },
  loading: "Loading…",
  empty: "Nobody is on this leaderboard yet. Finish a game and send your score to be the first.",
  you: "You",
  watchEntry: (name: string) => `Watch ${name}`,
  raceEntry: (name: string) => `Race ${name}`,
  shownOf: (shown: string, total: string) => `${shown} of ${total}`,
  more: "Show more",
  whatIsProved:
    "The server plays every game again, so each score is a legal one. Who played it is only declared.",
  outages: {
    absent: "This site has no shared leaderboard.",
    unreachable: "The leaderboard cannot be reached.",
    busy: "The leaderboard is busy.",
  },
  worksWithout:
    "Everything else works: games, your own scores, replays, ghosts and the daily challenge.",
  send: "Send",
  sendTitle: "Send to leaderboard",
  sendAdvice: "Name, score and replay go public",
  evenlyPaced:
    "This game is so long that the replay sent will show every move, but at an even pace.",
  sending: "Sending…",
  waiting: "Waiting",
  refused: "Refused",
  sent: "Sent",
  rank: (rank: string, total: string) => `No. ${rank} of ${total} on the leaderboard`,
  gone: "This game was sent, but is no longer on the leaderboard.",
  enteredAs: (name: string) => `Entered as ${name}.`,
  enteredBefore: (name: string) => `This very game was entered before, by ${name}.`,
  seeLeaderboard: "See the leaderboard",
  willSend: "What you sent waits on this device, and goes when a leaderboard answers.",
  nextTry: (time: string) => `What you sent waits on this device. The next try is at ${time}.`,
  keepOpen: "Storage is blocked or full, so it waits only while this page is open.",
  waitingCount: (count: number) =>
    count === 1 ? "1 score is waiting to be sent" : `${count} scores are waiting to be sent`,
  tryNow: "Try now",
  takeBack: "Don't send",
  takenBack: (game: string, score: string) => `You took back your ${game} score of ${score}.`,
  mayBeTooLate: "It was already on its way, so it may be too late to stop it.",
  tooLate: "It was too late to take it back.",
  askOperator: (score: string, name: string) =>
    `Your score of ${score} is on the leaderboard as ${name}. This site's operator can remove it.`,
  dismiss: "Dismiss",
  outboxFull: (count: number) =>
    `${count} scores are waiting already. Send this one later, from its replay in My scores.`,
  notEntered: (game: string, score: string) => `Your ${game} score of ${score} was not entered.`,
  tooLong: (steps: string, kilobytes: number) =>
    `This game is too long for the leaderboard, which takes ${steps} steps and ${kilobytes} KiB.`,
  refusals: {
    "name": "The leaderboard does not accept that name.",
    "marked":
      "Games on a chosen seed, races among them, and games at practice speed stay off the leaderboard.",
    "off-menu": "Only the options on the menu have a leaderboard.",
    "negative-score": "Scores below 0 are not ranked.",
    "pilot": "The autopilot's games are not ranked.",
    "unfinished": "Only finished games are ranked.",
    "removed": "The operator of this site has removed it.",
    "replay-false": "Played again on the server, the game gave another result.",
    "replay-unreadable": "The server could not read the replay.",
    "replay-newer": "The server runs an older Coil than this page.",
    "daily-future": "That day has not begun. Check this device's date and time.",
    "daily-mismatch": "It is not the challenge that the server has for that day.",
  },
}, {
  "zh-Hans": () => import("../zh_hans/leaderboard.ts"),
  "zh-Hant": () => import("../zh_hant/leaderboard.ts"),
});
