import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Segmented } from "../../ui/parts/segmented.tsx";

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="setting-group">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SettingRowProps<Value> {
  label: string;
  note?: string;
  setting: Signal<Value>;
  values: readonly Value[];
  labelOf(value: Value): ComponentChildren;
}

export function SettingRow<Value>(
  { label, note, setting, values, labelOf }: SettingRowProps<Value>,
): VNode {
  const segments = values.map((value) => ({
    label: labelOf(value),
    chosen: setting.value === value,
    choose: () => void (setting.value = value),
  }));
  return (
    <div class="option">
      <span aria-hidden="true">{label}</span>
      <Segmented label={label} segments={segments} />
      {note && <small>{note}</small>}
    </div>
  );
}

export function SwitchRow(
  { label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void },
): VNode {
  const flip = (): void => onChange(!on);
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={flip}>
      {label}
    </button>
  );
}
