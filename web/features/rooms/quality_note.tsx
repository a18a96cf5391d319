import type { VNode } from "preact";
import { Icon } from "../../ui/parts/icon.tsx";
import { roomTexts } from "./texts.ts";
import type { Visit } from "./visit.ts";

const ICONS = {
  poor: "M5 19v-3M11 19v-7M18 5v9M18 18.9v.1",
  lost: "M5 19v-3M11 19v-5M14 5l6 6M20 5l-6 6",
};

/** Shows only while the connection is bad. */
export function QualityNote({ visit }: { visit: Visit }): VNode {
  const quality = visit.quality.value;
  return (
    <div class="room-quality" role="status" data-quality={quality}>
      {quality !== "good" && (
        <p>
          <Icon path={ICONS[quality]} />
          {roomTexts.value.quality[quality]}
        </p>
      )}
    </div>
  );
}
