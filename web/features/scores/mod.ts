// The scores on this device: how they are stored, named and shown.

export { bestOfDay, comparableScores } from "./comparable.ts";
export { NameField, type Naming, useNaming } from "./name_field.tsx";
export { ScoreTable } from "./score_table.tsx";
export { describeRanking, formatMoment, Marks } from "./score_words.tsx";
export { addGames, copyKeepers, deleteScores, unsaved } from "./storage/changes.ts";
export { connect } from "./storage/connection.ts";
export { type Unfinished, withDatabase } from "./storage/database.ts";
export { lastName } from "./storage/last_name.ts";
export { startLastingStorage } from "./storage/lasting.ts";
export { record, scoreOf } from "./storage/record.ts";
export { finishRenaming } from "./storage/renaming.ts";
export {
  bestReplay,
  historyOf,
  latestMode,
  replayOf,
  scoreById,
  storedScores,
} from "./storage/scores.ts";
export { scoreChanges, takenElsewhere, tell, unfinishedChanges } from "./storage/storage_events.ts";
export { noteTrouble, readOr, type Trouble } from "./storage/trouble.ts";
export { StorageWarning } from "./storage_warning.tsx";
export { scoreTexts } from "./texts.ts";
export { TopTen } from "./top_ten.tsx";
export {
  hasTodaysRules,
  type History,
  useCurrentLeaders,
  useHistory,
  useLeaders,
  withSetup,
} from "./use_scores.ts";
