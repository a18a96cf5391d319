import { setting } from "../../../play/setting.ts";

export const guideIsOn = setting("lander-guide", true);
