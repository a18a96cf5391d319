// PLACEHOLDER
export { Classic as Arena } from "../classic";
