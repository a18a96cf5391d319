import { setting } from "../../../play/settings/setting.ts";

export const guideIsOn = setting("lander-guide", true);
