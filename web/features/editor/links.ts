export const DRAFTS_SUBJECT = "drafts";

export const DRAFTS_LINK = `#/editor/${DRAFTS_SUBJECT}`;

export const draftLink = (id: string): string => `#/editor/${id}`;

export const tryLink = (id: string): string => `${draftLink(id)}/play`;
