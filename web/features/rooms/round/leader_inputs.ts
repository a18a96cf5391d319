import type { InputName } from "../../../engine/binding/inputs.ts";
import { catalog } from "../../../engine/catalog.ts";
import { eachInput } from "../../../engine/replay/runs.ts";
import type { RoomClient } from "../../../rooms/client.ts";
import type { Round } from "../../../rooms/protocol.ts";

export interface ShownTry {
  readonly player: number;
  /** One for each step. They grow as the try goes on. */
  readonly inputs: InputName[];
}

/** Gathers the inputs that the server sends to a race's watchers. */
export class LeaderInputs {
  /** A new object for each try that is shown. */
  shown: ShownTry | undefined;
  readonly close: () => void;

  constructor(client: RoomClient, { number, game }: Round) {
    this.close = client.listen((event) => {
      if (event.type !== "leader" || event.round !== number) return;
      if (event.from === 0) this.shown = { player: event.player, inputs: [] };
      if (event.from !== this.shown?.inputs.length) return;
      for (const input of eachInput(event.inputs, catalog[game.mode].inputs)) {
        this.shown.inputs.push(input);
      }
    });
  }
}
