import { Cell } from "../../../core-as/abi/cell.ts";
import { CellCode } from "../../../core-as/abi/cell_code.ts";

/** In the order of the cells from `Cell.Bomb` on. Remains have the code of food. */
const ITEMS_AND_TILES = [
  ...["bomb", "prize", "egg", "beacon", undefined, "exit", "pill", "crate", "crumbling"] as const,
  ...["shutGate", "openGate", "fast", "slow"] as const,
  ...["oneWayUp", "oneWayRight", "oneWayDown", "oneWayLeft"] as const,
  ...["keyA", "keyB", "keyC", "doorA", "doorB", "doorC"] as const,
  ...["portal1", "portal2", "portal3", "portal4", "portal5"] as const,
  ...["portal6", "portal7", "portal8", "portal9"] as const,
  ...["poison", "lockedFood", "cratedFood", "mark", "moulted"] as const,
];

/** The numbers that `observe` gives. They never change. */
export const CELL_CODES = Object.freeze({
  free: CellCode.Free,
  wall: CellCode.Wall,
  food: CellCode.Food,
  ownHead: CellCode.OwnHead,
  ownBody: CellCode.OwnBody,
  otherHead: CellCode.OtherHead,
  otherBody: CellCode.OtherBody,
  ...Object.fromEntries(
    ITEMS_AND_TILES.flatMap((name, place) =>
      name ? [[name, Cell.Bomb + CellCode.Offset + place]] : []
    ),
  ) as Record<NonNullable<(typeof ITEMS_AND_TILES)[number]>, number>,
  gap: CellCode.Gap,
  unseen: CellCode.Unseen,
});
