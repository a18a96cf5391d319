import type { GamePicture } from "../../ui/game/view.ts";

/** A long snake closing on a prize. The script for the README's pictures reads it too, with no DOM. */
export const picture: GamePicture = {
  crop: { zoom: 1.06, x: 0.5, y: 0.48 },
  seed: 385,
  inputs: "U.R5.D.L15.UR15.DL8.U2.R2.UR2.DLDL8.UR.UR2.U3.L2.D.L3.U2.R16.D2.LDL10.D2.R9.U7.L15.D" +
    "5.R3.U2.R12.D6.LU5.L10.U.LD2.L.DRDR6.UR2.DRU6.R2.D8.L16.U2.R7.DL6.DR7.U3.L.U.R.UR6.D.",
};
