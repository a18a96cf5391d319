import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MODES } from "../../engine/catalog.ts";
import { checkSetup, randomSeed, type Setup, setupKey } from "../../engine/setup.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { setting } from "../../ui/setting.ts";
import { BotRun } from "./bot_run.ts";
import type { Output } from "./output.ts";

export const lastSetup = setting<Partial<Setup>>("lab-setup", {});

export function firstSetup(): Setup {
  try {
    return checkSetup(lastSetup.peek().mode, lastSetup.peek().options);
  } catch {
    return checkSetup(MODES[0]);
  }
}

export interface Opened {
  readonly run: BotRun;
  readonly setup: Setup;
  readonly view: View;
}

/** A game of that setup for a bot to play. The last one stays until the next is ready. */
export function useRun(
  setup: Setup,
  view: View,
  output: Output,
  firstSeed?: number,
): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  const [error, setError] = useState<unknown>();
  const seed = useRef(firstSeed);
  useLifetime((signal) => {
    opened?.run.pause();
    BotRun.open(setup, seed.current ?? randomSeed(), output).then((run) => {
      if (signal.aborted) return run.close();
      seed.current = undefined;
      output.clear();
      setOpened({ run, setup, view });
    }, (error) => {
      if (signal.aborted) return;
      // Or a world that is too large for this device would shut the player out of the lab for good.
      lastSetup.value = {};
      setError(error);
    });
  }, [setupKey(setup)]);
  // After the screen's own clean-ups, which may still read the game.
  useLayoutEffect(() => () => queueMicrotask(() => opened?.run.close()), [opened]);
  if (error) throw error;
  return opened;
}
