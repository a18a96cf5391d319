// PLACEHOLDER
export { Classic as Rainbow } from "./classic";
