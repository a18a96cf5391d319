// PLACEHOLDER
export { type SnakeState as LanderState, snakeState as landerState } from "./snake.ts";
