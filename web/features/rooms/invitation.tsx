import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { linkOfRoom } from "../../rooms/address.ts";
import { CopyField } from "../../ui/parts/copy_field.tsx";
import { sharedLinks } from "./links.ts";
import { roomTexts } from "./texts.ts";
import type { Visit } from "./visit.ts";

/** Black on white in every theme, as not every camera reads the reverse. */
function QrCode({ link }: { link: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")
    );
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="room-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={roomTexts.value.qr}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** The room's code, QR code and link. On a projector the link is one to type, and is not for copying. */
export function Invitation({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const { address, isProjector } = visit;
  const links = sharedLinks(address, visit.addresses.value);
  const [place, setPlace] = useState(0);
  const link = links[place % links.length];
  return (
    <section class="panel room-invitation" aria-label={texts.invite}>
      <div class="room-sign" style={{ "--symbols": address.code.length }}>
        <p>
          <span class="quiet">{texts.code}</span>
          <strong translate={false}>{address.code}</strong>
        </p>
        {link && <QrCode link={link} />}
      </div>
      {!link && (
        <p class="room-local">
          {visit.isHost.value ? texts.onlyHere : texts.linkIsLocal}
          {visit.isHost.value && <code>coil serve --host 0.0.0.0</code>}
        </p>
      )}
      {!isProjector && <CopyField label={texts.link} text={link ?? linkOfRoom(address)} />}
      {isProjector && link && (
        <p class="room-address" translate={false}>
          {link.replace(/^http:\/\//, "").split(/(?=#)/).map((part) => (
            <span key={part}>{part}</span>
          ))}
        </p>
      )}
      {links.length > 1 && (
        <button
          type="button"
          class="button plain"
          onClick={() => setPlace(place + 1)}
        >
          {texts.anotherAddress}
        </button>
      )}
    </section>
  );
}
