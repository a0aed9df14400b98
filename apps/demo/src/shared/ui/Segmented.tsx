import { clsx } from "clsx";
import { useId, type ReactNode } from "react";
import "./choices.css";

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={clsx("field-label", props.hideLabel && "visually-hidden")}>
        {props.label}
      </legend>
      <div className="segmented">
        {props.options.map(({ value, label, disabled }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
