// PLACEHOLDER
export { Classic as Orbs } from "./classic";
