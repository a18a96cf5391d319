// PLACEHOLDER
export { Classic as Rush } from "./classic";
