// PLACEHOLDER
export { Classic as Expanse } from "../classic";
