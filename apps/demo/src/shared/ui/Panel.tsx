import { clsx } from "clsx";
import { useId, type ReactNode } from "react";
import "./surfaces.css";

interface PanelProps {
  title: string;
  /** Controls beside the title. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A printed card with a heading. Its children are stacked. */
export function Panel({ title, actions, className, children }: PanelProps) {
  const id = useId();
  return (
    <section className={clsx("panel card stack", className)} aria-labelledby={id}>
      <div className="panel-head row spread">
        <h2 id={id}>{title}</h2>
        {actions && <div className="row screen-only">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
