import { CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import "./surfaces.css";

const icons = { info: Info, busy: LoaderCircle, success: CircleCheck, error: TriangleAlert };

interface NoticeProps {
  tone?: keyof typeof icons;
  actions?: ReactNode;
  children: ReactNode;
}

/** A message that stays in view. An error is read out at once. */
export function Notice({ tone = "info", actions, children }: NoticeProps) {
  const Icon = icons[tone];
  return (
    <div className="notice row" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <span className="notice-icon">
        <Icon aria-hidden />
      </span>
      <div className="notice-text">{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
