// PLACEHOLDER
export { Classic as Turbo } from "./classic";
