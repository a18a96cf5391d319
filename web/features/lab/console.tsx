import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { hintFor } from "./hints.ts";
import type { Output } from "./output.ts";
import { BOT_LIMITS, type Fault } from "./sandbox/protocol.ts";
import { inputsOf } from "./seating.ts";
import { labTexts } from "./texts.ts";
import { useUnhurried } from "./use_unhurried.ts";

export function describeFault({ kind, detail = "" }: Fault, mode: Mode): string {
  const { faults, notLoaded } = labTexts.value;
  const inputs = inputsOf(mode).map((name) => `"${name}"`).join(", ");
  return {
    "error": detail,
    "no-move": faults.noMove,
    "answer": faults.answer(detail, inputs),
    "time": faults.time(BOT_LIMITS.callMs / 1000),
    "memory": faults.memory(BOT_LIMITS.memoryMiB),
    "depth": faults.depth,
    "not-loaded": notLoaded,
  }[kind];
}

function Log({ output }: { output: Output }): VNode {
  const texts = labTexts.value;
  const lines = useUnhurried(output.lines);
  const list = useRef<HTMLDivElement>(null);
  /** One who has scrolled up is reading, and is left there. */
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) list.current!.scrollTop = list.current!.scrollHeight;
  }, [lines]);
  return (
    <div
      class="lab-log"
      ref={list}
      role="log"
      aria-live="off"
      aria-label={texts.console}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        follows.current = scrollHeight - scrollTop - clientHeight < 8}
    >
      {lines.length === 0 && <p class="quiet">{texts.consoleHint}</p>}
      {lines.map(({ number, step, text }) => (
        <div key={number} translate={false}>
          <span title={texts.step}>{step}</span> <samp>{text}</samp>
        </div>
      ))}
    </div>
  );
}

interface ConsoleProps {
  output: Output;
  mode: Mode;
  onLine(line: number): void;
}

/** What the bot prints, under the fault that stopped it. */
export function Console({ output, mode, onLine }: ConsoleProps): VNode {
  const fault = output.fault.value;
  const message = useRef<HTMLParagraphElement>(null);
  // On a phone it lies a screen below the board.
  useLayoutEffect(() => void message.current?.scrollIntoView({ block: "nearest" }), [fault]);
  return (
    <div class="lab-console">
      {fault && (
        <p class="lab-fault" role="alert" ref={message}>
          {fault.line && (
            <button type="button" class="button" onClick={() => onLine(fault.line!)}>
              {/* Of a loop, QuickJS knows only the last call before it. */}
              {labTexts.value[fault.kind === "time" ? "afterLine" : "line"](fault.line)}
            </button>
          )}
          <span>
            {describeFault(fault, mode)}
            <small>{hintFor(fault, fault.code, mode)}</small>
          </span>
        </p>
      )}
      <Log output={output} />
    </div>
  );
}
