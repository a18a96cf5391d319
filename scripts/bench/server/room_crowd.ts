// Players in a thread of their own, so that their work does not count in what the benchmark times.

import { RoomPlayer } from "./room_players.ts";

interface Order {
  readonly url: string;
  readonly codes: string[];
  readonly eachRoom: number;
}

/** Resolves once all have joined. They play until it is disposed of. */
export async function gatherCrowd(order: Order): Promise<Disposable> {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.postMessage(order);
  await new Promise((resolve) => worker.onmessage = resolve);
  return { [Symbol.dispose]: () => worker.terminate() };
}

if ("WorkerGlobalScope" in globalThis) {
  globalThis.onmessage = async ({ data: { url, codes, eachRoom } }: MessageEvent<Order>) => {
    for (const code of codes) {
      const names = Array.from({ length: eachRoom }, (_, number) => `Simulated ${number}`);
      await Promise.all(names.map((name) => RoomPlayer.join(url, code, name)));
    }
    postMessage("joined");
  };
}
