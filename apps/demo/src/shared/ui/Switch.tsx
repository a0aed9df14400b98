import type { ReactNode } from "react";
import "./choices.css";

interface SwitchProps {
  label: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, onChange, ...input }: SwitchProps) {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        onChange={(event) => onChange(event.target.checked)}
        {...input}
      />
      {label}
    </label>
  );
}
