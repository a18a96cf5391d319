import { computed } from "@preact/signals";
import { locale } from "../../ui/language.ts";

const formats = computed(() =>
  [0, 1, 2].map((minimumFractionDigits) =>
    new Intl.NumberFormat(locale.value, { minimumFractionDigits, useGrouping: false })
  )
);

/** Cut towards zero, so that a safe −1.95 never reads −2.0. */
export function formatFigure(parts: number, partsPerUnit: number, decimals: 1 | 2 = 1): string {
  const cut = Math.trunc(Math.abs(parts) * 10 ** decimals / partsPerUnit) / 10 ** decimals;
  return (parts < 0 && cut > 0 ? "−" : "") + formats.value[decimals].format(cut);
}
