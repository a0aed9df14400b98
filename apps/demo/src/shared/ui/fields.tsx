import { clsx } from "clsx";
import { useId, useState, type ComponentProps, type ReactNode } from "react";
import "./fields.css";

interface Labelling {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | undefined;
}

type FieldProps<Tag extends "input" | "textarea" | "select", Value> = Labelling &
  Omit<ComponentProps<Tag>, "value" | "onChange" | "min" | "max"> & {
    value: Value;
    onChange: (value: Value) => void;
  };

/** Splits a field's props into the control's own and a frame of label, hint and error. */
function useField<Props extends Labelling & { className?: string | undefined }>(props: Props) {
  const { label, hideLabel, hint, error, className, ...rest } = props;
  const id = useId();
  const note = error ?? hint;
  return {
    control: {
      ...rest,
      id,
      "aria-invalid": error !== undefined,
      "aria-describedby": note ? `${id}-note` : undefined,
    },
    frame: (control: ReactNode) => (
      <div className={clsx("field", className)}>
        <label htmlFor={id} className={clsx("field-label", hideLabel && "visually-hidden")}>
          {label}
        </label>
        {control}
        {note && (
          <p key={error} id={`${id}-note`} className="field-note" role={error && "alert"}>
            {note}
          </p>
        )}
      </div>
    ),
  };
}

export function TextField({ onChange, ...props }: FieldProps<"input", string>) {
  const { control, frame } = useField(props);
  return frame(
    <input autoComplete="off" {...control} onChange={(event) => onChange(event.target.value)} />,
  );
}

export function TextArea({ onChange, ...props }: FieldProps<"textarea", string>) {
  const { control, frame } = useField(props);
  return frame(
    <textarea
      rows={4}
      spellCheck={false}
      {...control}
      onChange={(event) => onChange(event.target.value)}
    />,
  );
}

/** A whole number from `min` to `max`. Anything else is explained and never reaches `onChange`. */
export function NumberField({
  value,
  onChange,
  ...props
}: FieldProps<"input", number> & { min: number; max: number }) {
  const [draft, setDraft] = useState<string>();
  const isAllowed = (text: string) =>
    /^-?\d+$/.test(text) && Number(text) >= props.min && Number(text) <= props.max;
  const complaint =
    draft === undefined || isAllowed(draft)
      ? undefined
      : `Enter a whole number from ${props.min} to ${props.max}`;
  const { control, frame } = useField({ ...props, error: complaint ?? props.error });
  return frame(
    <input
      type="number"
      inputMode={props.min < 0 ? "text" : "numeric"}
      {...control}
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        if (isAllowed(target.value)) onChange(Number(target.value));
      }}
      // A refused number stays in view: the value behind it may be a mere prefix, as 50 is of 500.
      onBlur={() => {
        if (!complaint) setDraft(undefined);
      }}
    />,
  );
}

/** Moves to the first `NumberField` in `form` that holds a refused number, if there is one. */
export function focusRefusedNumber(form: Element | null): boolean {
  const field = form?.querySelector<HTMLElement>('[type="number"][aria-invalid="true"]');
  field?.focus();
  return Boolean(field);
}

export function Select<Value extends string | number>({
  options,
  onChange,
  ...props
}: FieldProps<"select", Value> & { options: readonly { value: Value; label: string }[] }) {
  const { control, frame } = useField(props);
  return frame(
    <select
      {...control}
      onChange={({ target }) => {
        const option = options[target.selectedIndex];
        if (option) onChange(option.value);
      }}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>,
  );
}

export function Slider({
  format = String,
  onChange,
  ...props
}: FieldProps<"input", number> & { min: number; max: number; format?: (value: number) => string }) {
  const { control, frame } = useField(props);
  return frame(
    <div className="slider">
      <input
        type="range"
        aria-valuetext={format(props.value)}
        {...control}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>{format(props.value)}</span>
    </div>,
  );
}
