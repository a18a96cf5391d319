import { Way } from "../abi/input";

/** Returned in place of a way when there is none. */
export const NO_WAY: Way = -1;
