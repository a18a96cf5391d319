// Keeps what a player writes, such as bots and levels, on the device.

export {
  allDocuments,
  documentsAreDurable,
  newDocumentId,
  readDocuments,
  removeDocument,
  restoreDocument,
  saveDocument,
  useDocuments,
} from "./store.ts";
