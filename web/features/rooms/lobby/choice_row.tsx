import type { VNode } from "preact";
import { type Segment, Segmented } from "../../../ui/parts/segmented.tsx";

interface ChoiceRowProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: unknown;
  labelOf(value: Value, place: number): string;
  onChoose(value: Value): void;
  /** After the values. */
  more?: Segment;
}

export function ChoiceRow<Value>(
  { label, values, chosen, labelOf, onChoose, more }: ChoiceRowProps<Value>,
): VNode {
  const segments = values.map((value, place): Segment => ({
    label: labelOf(value, place),
    chosen: value === chosen,
    choose: () => onChoose(value),
  }));
  return (
    <div class="option">
      <span aria-hidden="true">{label}</span>
      <Segmented label={label} segments={more ? [...segments, more] : segments} />
    </div>
  );
}
