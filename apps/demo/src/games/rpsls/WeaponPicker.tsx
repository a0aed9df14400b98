import type { Round, Rules } from "@parlour/rpsls";
import { useKeys } from "../../shared/ui/index.ts";
import { Diagram } from "./Diagram.tsx";

interface WeaponPickerProps {
  rules: Rules;
  /** A round to light up. */
  round?: Round | undefined;
  onPick: (weapon: string) => void;
  disabled?: boolean;
}

/** The diagram with its weapons as buttons, and the keys 1 to 9 for them. It belongs on felt. */
export function WeaponPicker({ rules, round, onPick, disabled = false }: WeaponPickerProps) {
  useKeys((key) => {
    const weapon = /^[1-9]$/.test(key) ? rules.weapons[Number(key) - 1] : undefined;
    if (weapon === undefined || disabled) return false;
    onPick(weapon);
    return true;
  });
  return <Diagram rules={rules} round={round} onThrow={onPick} disabled={disabled} />;
}
