import type { ButtonHTMLAttributes, VNode } from "preact";

/** Icons are strokes on a square of 24. */
export const ICONS = {
  back: "M14 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14",
  stop: "M6 6h12v12H6z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1",
  scores: "M5 20v-7M12 20V5M19 20V10",
  star: "M12 4l2.5 5.3 5.7.8-4.2 4 1 5.7-5-2.7-5 2.7 1-5.7-4.2-4 5.7-.8z",
  settings: "M4 7h7m6 0h3M4 17h3m6 0h7M14 4v6M10 14v6",
  close: "M6 6l12 12M18 6L6 18",
  watch: "M4 5h16v14H4zM10.5 9.5v5l4-2.5z",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11v.1M14.5 11v.1",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 13v7h14v-7",
  save: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  rename: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  send: "M20 4L4 11l6.5 2.5L13 20zM20 4l-9.5 9.5",
  sent: "M5 12.5l4.5 4.5L19 7.5",
  waiting: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l2.5 2",
  refused: "M12 5v9M12 18.5v.1",
  stepBack: "M18 6v12l-8-6zM6 6v12",
  stepOn: "M6 6v12l8-6zM18 6v12",
  next: "M10 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  timer: "M12 7a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 11v3M9.5 3h5",
  plus: "M12 5v14M5 12h14",
  map: "M3 7l6-2.5L15 7l6-2.5V17l-6 2.5L9 17l-6 2.5zM9 4.5V17M15 7v12.5",
  eye:
    "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5S5 16.5 2.5 12zM12 10a2 2 0 1 0 .1 0",
  wheel: "M12 3.5a8.5 8.5 0 1 0 .1 0M4 10.5l8 2 8-2M12 12.5v8",
};

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

type IconButtonProps = { path: string; label: string } & ButtonHTMLAttributes<HTMLButtonElement>;

export function IconLink({ path, label, href }: Record<"path" | "label" | "href", string>): VNode {
  return (
    <a class="icon-button" href={href} aria-label={label} title={label}>
      <Icon path={path} />
    </a>
  );
}

export function IconButton({ path, label, ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={path} />
    </button>
  );
}
