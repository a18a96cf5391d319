import type { ButtonHTMLAttributes, VNode } from "preact";

/** Icons are strokes on a square of 24. These are the play screen's; other screens bring their own. */
export const ICONS = {
  back: "M14 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14",
  stop: "M6 6h12v12H6z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1",
  scores: "M5 20v-7M12 20V5M19 20V10",
  settings: "M4 7h7m6 0h3M4 17h3m6 0h7M14 4v6M10 14v6",
  close: "M6 6l12 12M18 6L6 18",
};

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

type IconButtonProps = { path: string; label: string } & ButtonHTMLAttributes<HTMLButtonElement>;

export function IconButton({ path, label, ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={path} />
    </button>
  );
}
