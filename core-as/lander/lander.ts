// PLACEHOLDER
export { Classic as Lander } from "../snake/classic";
