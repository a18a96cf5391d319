// The scores on this device: how they are stored, named and shown.

// Showing and naming them.
export { NameField, type Naming, useNaming } from "./name_field.tsx";
export { ReplayLinks, ScoreTable } from "./score_table.tsx";
export { describeMark, describeRanking, formatMoment, Marks } from "./score_words.tsx";
export { StorageWarning } from "./storage_warning.tsx";
export { scoreTexts } from "./texts.ts";
export { TopTen, useCurrentLeaders, withSetup } from "./top_ten.tsx";

// Reading them.
export { allGames } from "./storage/all_games.ts";
export {
  bestOfDay,
  bestReplay,
  comparableScores,
  gamesBetween,
  historyOf,
  latestMode,
  leadersOf,
  replayOf,
  scoreById,
} from "./storage/scores.ts";

// Changing them.
export { addGames, copyKeepers } from "./storage/changes.ts";
export { deleteScores } from "./storage/deleting.ts";
export { lastName, record, scoreOf, startLastingStorage } from "./storage/record.ts";
export { finishRenaming } from "./storage/renaming.ts";

// The database, which unfinished games share, and word of changes to it.
export { noteTrouble, readOr, type Unfinished, withDatabase } from "./storage/database.ts";
export { scoreChanges, takenElsewhere, tell, unfinishedChanges } from "./storage/storage_events.ts";
