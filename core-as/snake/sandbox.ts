// PLACEHOLDER
export { Classic as Sandbox } from "./classic";
