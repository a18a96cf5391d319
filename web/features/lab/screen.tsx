import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Mode, MODES } from "../../engine/catalog.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { loadViews, type Views } from "../../games/views.ts";
import type { RoomAddress } from "../../rooms/address.ts";
import type { KeptDocument } from "../../scores/documents.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { HOME_LINK, LAB_LINK, settingsOf } from "../../ui/links.ts";
import { Icon, IconButton, IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { replaceRoute, type Route, route } from "../../ui/router.ts";
import { muted } from "../../ui/sound/speaker.ts";
import { uiTexts } from "../../ui/texts.ts";
import { useDocuments } from "../documents/mod.ts";
import { keepLabForOffline } from "../offline/mod.ts";
import { BotBar } from "./bot_bar.tsx";
import { CodeEditor } from "./code_editor.tsx";
import { Console } from "./console.tsx";
import type { Editor } from "./editor/editor.ts";
import { Output } from "./output.ts";
import { RoomSeat } from "./room_seat.ts";
import { RoomStage } from "./room_stage.tsx";
import { addBot, findBot, isExample, lastBot, saveBot } from "./shelf.ts";
import { SidePanel } from "./side_panel.tsx";
import { scrollToStage, Stage } from "./stage.tsx";
import { labTexts } from "./texts.ts";
import { firstSetup, lastSetup, useRun } from "./use_run.ts";

const SPEAKER = "M3 9.5h4L12 5v14l-5-4.5H3z";

/** The seed of a link that has just been opened. */
let linkedSeed: number | undefined;

function GameChoice(
  { mode, views, onChange }: { mode: Mode; views: Views; onChange(setup: Setup): void },
): VNode {
  return (
    <select
      aria-label={uiTexts.value.subjects.game}
      value={mode}
      onChange={({ currentTarget }) => onChange(checkSetup(currentTarget.value as Mode))}
    >
      {MODES.map((each) => <option key={each} value={each}>{views[each].texts.value.name}</option>)}
    </select>
  );
}

function Lab({ views, own }: { views: Views; own: readonly KeptDocument[] }): VNode {
  const texts = labTexts.value;
  const [setup, setSetup] = useState(firstSetup);
  const [botId, setBotId] = useState(lastBot.peek());
  const [seat, setSeat] = useState<RoomSeat>();
  const output = useMemo(() => new Output(), []);
  const editor = useRef<Editor | undefined>(undefined);
  const opened = useRun(setup, views[setup.mode], output, linkedSeed);
  linkedSeed = undefined;
  const mode = seat?.mode.value ?? (opened?.setup ?? setup).mode;
  const bot = findBot(botId, own, mode);
  /** The open bot as last typed, which may be ahead of what is rendered. */
  const typed = useRef(bot);
  typed.current = bot;
  const fault = output.fault.value;

  const chooseSetup = (chosen: Setup): void => setSetup(lastSetup.value = chosen);
  const chooseBot = (id: string): void => setBotId(lastBot.value = id);

  /** An example stays as it is: the first change makes a bot of the player's own. */
  function change(text: string): void {
    if (isExample(typed.current.id)) typed.current = addBot(text, own);
    else saveBot(typed.current = { ...typed.current, text });
    chooseBot(typed.current.id);
  }

  function join(address: RoomAddress, name: string): void {
    // The lab may have been left while the room was looked for.
    if (route.peek().screen !== "lab") return;
    opened?.run.reset();
    const latestCode = (mode: Mode): string =>
      findBot(typed.current.id, [typed.current], mode).text;
    setSeat(new RoomSeat(address, name, latestCode, output));
  }
  const leave = (): void => setSeat(undefined);
  useLayoutEffect(() => () => seat?.leave(), [seat]);

  function runAgain(): void {
    if (seat) return seat.restartBot();
    opened?.run.reset();
    opened?.run.play(typed.current.text);
  }

  return (
    <>
      <section class="panel lab-writing" aria-label={texts.code}>
        <BotBar
          bot={bot}
          own={own}
          mode={mode}
          onChoose={(id) => (chooseBot(id), opened?.run.reset())}
        />
        <CodeEditor
          code={bot.text}
          faultLine={fault?.code === bot.text ? fault.line : undefined}
          state={() => (seat?.view.peek() ?? opened?.run)?.game.state() ?? {}}
          onChange={change}
          onRun={runAgain}
          onOpen={(made) => editor.current = made}
        />
        <div class="lab-bar lab-shortcuts">
          <button
            type="button"
            class="button primary"
            onClick={() => (runAgain(), scrollToStage())}
          >
            <Icon path={ICONS.play} /> {texts.runAndWatch}
          </button>
          {!seat && (
            <IconButton
              path={ICONS.stepOn}
              label={texts.oneStep}
              onClick={() => opened?.run.step(bot.text)}
            />
          )}
        </div>
        <Console
          output={output}
          mode={mode}
          onLine={(line) => editor.current?.goTo(line)}
        />
      </section>
      <section class="panel lab-stage" aria-label={uiTexts.value.subjects.game}>
        {seat ? <RoomStage seat={seat} views={views} onLeave={leave} /> : (
          <>
            <GameChoice mode={setup.mode} views={views} onChange={chooseSetup} />
            {opened && <Stage key={opened.run} run={opened.run} view={opened.view} bot={bot} />}
          </>
        )}
      </section>
      {opened && (
        <SidePanel
          {...opened}
          code={findBot(botId, own, opened.setup.mode).text}
          room={{
            seat,
            views,
            botName: isExample(bot.id) ? texts.bot : bot.name,
            onJoin: join,
            onLeave: leave,
          }}
          onSetup={chooseSetup}
        />
      )}
    </>
  );
}

/** An address may name a game as a play link does. The lab takes it up, and drops it from the address. */
function Linked({ seed, mode, options }: MatchSettings): null {
  useLayoutEffect(() => {
    lastSetup.value = { mode, options };
    linkedSeed = seed;
    replaceRoute(LAB_LINK);
  }, []);
  return null;
}

export function Screen({ route }: { route: Route }): VNode {
  const texts = labTexts.value;
  const { value: views, error } = useLoaded(loadViews, []);
  const own = useDocuments("bot");
  useTitle(texts.title);
  useLayoutEffect(keepLabForOffline, []);
  if (error) throw error;
  if (route.subject) return <Linked {...settingsOf(route)} />;
  return (
    <main class="lab">
      <header>
        <IconLink path={ICONS.back} label={uiTexts.value.home} href={HOME_LINK} />
        <h1>{texts.title}</h1>
        <small>{texts.keysHint}</small>
        <IconButton
          path={SPEAKER + (muted.value ? "M17 9.5l4 5M21 9.5l-4 5" : "M17 9a4.5 4.5 0 0 1 0 6")}
          label={uiTexts.value.actions.mute}
          aria-pressed={!muted.value}
          onClick={() => muted.value = !muted.value}
        />
      </header>
      {views && own && <Lab views={views} own={own} />}
    </main>
  );
}
